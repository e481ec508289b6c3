//! An edit to a Java solution, against `javac` and `java` on the same file.

use crate::fixtures::Bench;
use crate::has;
use crate::measure::{medians, ratio, run};

const LIFE: &str = include_str!("../../examples/game_of_life/InPlace.java");
const MAIN: &str =
    "class Plain { public static void main(String[] arguments) { new Solution().gameOfLife(new int[][] {{1}}); } }";

pub fn edit_to_verdict(bench: &Bench) {
    if !has("javac", &["--version"]) {
        return println!("  left out: there is no javac");
    }
    let plain = format!("{LIFE}\n{MAIN}");
    let judged = || bench.edited("289.java", LIFE).then(&mut bench.judge("run 289.java"));
    let bare = || {
        let compiling = bench.edited("Plain.java", &plain).then(&mut bench.command("javac Plain.java"));
        compiling + run(&mut bench.command("java -cp . Plain"))
    };
    let [judge, jdk] = medians(9, [&judged, &bare]);
    ratio("edit to verdict, to javac and java", judge, jdk, "at most 1.1");
}
