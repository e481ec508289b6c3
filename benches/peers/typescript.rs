//! An edit to a TypeScript solution, against `tsc` and `node` on the same file. It measures the `tsc` on the PATH.

use crate::fixtures::Bench;
use crate::has;
use crate::measure::{medians, ratio, run};

const LIFE: &str = include_str!("../../examples/game_of_life/rolling_rows.ts");

const LEETCODES_OPTIONS: &str = "--alwaysStrict --strictBindCallApply --strictFunctionTypes --target ES2024";
/// The judge leaves out a browser's declarations, and does not check the others. So can anybody.
const SAVING_OPTIONS: &str = "--lib ES2024 --skipLibCheck";

pub fn edit_to_verdict(bench: &Bench) {
    if !has("tsc", &["--version"]) {
        return println!("  left out: there is no tsc");
    }
    let version = bench.command("tsc --version").output().unwrap().stdout;
    println!("  {}", String::from_utf8_lossy(&version).trim());

    let plain = format!("{LIFE}\ngameOfLife([[1]]);");
    let bare = |options: &str| {
        let compiling = bench.edited("plain.ts", &plain).then(&mut bench.command(&format!("tsc {options} plain.ts")));
        compiling + run(&mut bench.command("node plain.js"))
    };
    let [judge, usual, saving] = medians(
        9,
        [&|| bench.edited("289.ts", LIFE).then(&mut bench.judge("run 289.ts")), &|| bare(LEETCODES_OPTIONS), &|| {
            bare(&format!("{LEETCODES_OPTIONS} {SAVING_OPTIONS}"))
        }],
    );
    ratio("edit to verdict, to tsc and node", judge, usual, "at most 1.1");
    ratio(&format!("the same, with {SAVING_OPTIONS}"), judge, saving, "none");
}
