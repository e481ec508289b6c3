//! An edit to a Go solution, against `go run` on the same file with a warm build cache.

use crate::fixtures::Bench;
use crate::has;
use crate::measure::{medians, ratio};

const LIFE: &str = include_str!("../../examples/game_of_life/in_place.go");

pub fn edit_to_verdict(bench: &Bench) {
    if !has("go", &["version"]) {
        return println!("  left out: there is no go");
    }
    let plain = LIFE.replace("package life", "package main") + "\nfunc main() { gameOfLife([][]int{{1}}) }\n";
    // Neither is rebuilt for a new comment, so each edit adds a constant.
    let edits = std::cell::Cell::new(0);
    let edited = |file: &str, text: &str| {
        edits.set(edits.get() + 1);
        bench.edited(file, &format!("{text}\nconst edit = {}\n", edits.get()))
    };
    let [judge, go] = medians(
        21,
        [&|| edited("289.go", LIFE).then(&mut bench.judge("run 289.go")), &|| {
            edited("plain.go", &plain).then(&mut bench.command("go run plain.go"))
        }],
    );
    ratio("edit to verdict, to go run", judge, go, "at most 1.1");
}
