//! What a person sees: a snapshot for each kind of diff, and layouts that must hold at any width.

mod shapes;

use crate::harness::{Project, Ran, checkout};

/// The output in this many columns, without its timings, which also shift the columns around them.
fn seen(project: &Project, columns: usize, arguments: &[&str]) -> String {
    let ran = Ran::of(project.command(arguments).env("COLUMNS", columns.to_string()), "");
    assert_eq!(ran.stderr, "");
    let timed = |line: &str| line.ends_with("memory") || [" µs", " ms", " s "].iter().any(|unit| line.contains(unit));
    let scrubbed = |line: &str| {
        let words = Vec::from_iter(line.split_whitespace());
        let is_unit = |index: usize| words.get(index).is_some_and(|word| ["µs", "ms", "s"].contains(word));
        let kept = (0..words.len()).filter(|&index| !is_unit(index + 1));
        Vec::from_iter(kept.map(|index| if is_unit(index) { "TIME" } else { words[index] })).join(" ")
    };
    ran.stdout
        .lines()
        .map(|line| if timed(&format!("{line} ")) || timed(line) { scrubbed(line) } else { line.into() } + "\n")
        .collect()
}

/// A problem whose solution leaves a square board as it is, where one cell should change.
fn one_wrong_cell(side: usize, (row, column): (usize, usize)) -> Project {
    let board = |cell| {
        let mut board = vec![vec![0; side]; side];
        board[row][column] = cell;
        board
    };
    let problem = serde_json::json!({
        "id": "light",
        "function": {"name": "light", "params": [{"name": "board", "type": "integer[][]"}], "returns": "integer[][]"},
        "cases": [{"input": [board(0)], "expected": board(1)}],
    });
    let project = Project::new();
    project.write("problems/light.json", problem.to_string());
    project.write("light.rs", "impl Solution { fn light(board: Vec<Vec<i32>>) -> Vec<Vec<i32>> { board } }");
    project
}

#[test]
fn a_board_is_cropped_around_its_wrong_cell_at_any_width() {
    for (side, cell) in [(3, (1, 2)), (25, (24, 0)), (200, (150, 101))] {
        let project = one_wrong_cell(side, cell);
        for columns in [30, 80, 160] {
            let text = seen(&project, columns, &["run", "light.rs"]);
            let too_wide = text.lines().skip(2).find(|line| line.chars().count() > columns);
            assert_eq!(too_wide, None, "{text}");
            assert_eq!((text.matches("[1]").count(), text.matches("[0]").count()), (1, 2), "{text}");
            if columns == 80 || (side, columns) == (3, 30) || (side, columns) == (200, 160) {
                insta::assert_snapshot!(format!("board_{side}_in_{columns}_columns"), text);
            }
        }
    }
}

#[test]
fn colour_changes_nothing_but_colour() {
    let project = one_wrong_cell(3, (1, 2));
    let [plain, coloured] = ["never", "always"].map(|when| project.judge(&["run", "light.rs", "--color", when]).stdout);
    assert!(coloured.contains("\x1b[1;31m[0]") && coloured.contains("\x1b[1;32m[1]"), "{coloured}");
    let stripped: String = format!("m{coloured}").split('\x1b').map(|part| part.split_once('m').unwrap().1).collect();
    let body = |text: &str| text.split("\n\n").skip(1).take(2).collect::<String>();
    assert_eq!(body(&stripped), body(&plain));
}

#[test]
fn solutions_stand_side_by_side_above_their_failures() {
    let project = Project::new();
    for (name, source) in [("right", "in_place"), ("wraps", "wrong/wraps")] {
        let source = std::fs::read(checkout(&format!("solutions/game_of_life/{source}.rs"))).unwrap();
        project.write(&format!("solutions/game_of_life/{name}.rs"), source);
    }
    project.write("solutions/notes.rs", "fn main() {}").write("solutions/more.rs", "fn main() {}");
    let ran = project.judge(&["run"]);
    ran.exits(1).says("why: ").says("more failed").says("2 files matched no problem").says("1 of 2 accepted");
    let rows = Vec::from_iter(ran.stdout.lines().skip(1).take(2));
    assert!(rows[0].contains("✓ accepted") && rows[1].contains("✗ wrong-answer"), "{}", ran.stdout);
    assert_eq!(ran.stdout.matches("actual").count(), 1, "only one case is shown in full");
    project.judge(&["submit", "solutions/game_of_life/right.rs"]).exits(0).says(" reference ");
}

#[test]
fn each_case_shows_its_own_prints_as_text() {
    let project = Project::new();
    project.write(
        "problems/echo.json",
        r#"{"id": "echo", "reference": "echo.rs",
            "function": {"name": "echo", "params": [{"name": "n", "type": "integer"}], "returns": "integer"},
            "cases": [{"input": [1], "expected": 1}, {"input": [2], "expected": 0}, {"input": [3], "expected": 0}]}"#,
    );
    project.write(
        "echo.rs",
        r#"impl Solution { fn echo(n: i32) -> i32 { println!("saw {n}\n::error::\x1b[2J ##[error]"); n } }"#,
    );
    let brief = project.judge(&["run", "echo.rs"]);
    brief.says("│ saw 2").says("│ saw 3").never_says("saw 1").never_says("\x1b").never_says("##[");
    assert!(brief.stdout.lines().all(|line| !line.trim_start().starts_with("::")));
    let verbose = project.judge(&["run", "echo.rs", "--verbose"]).stdout;
    assert_eq!(["saw 1", "saw 2", "saw 3"].map(|print| verbose.matches(print).count()), [1; 3], "{verbose}");
    project.judge(&["run", "echo.rs", "--input", "n = 42"]).exits(0).says("│ saw 42").says("answer    42");
}

#[test]
fn a_crash_that_repeats_is_counted_and_another_is_named_by_its_line() {
    let project = crate::running::echo(2000, &[1, 2, 3, 4]);
    project.write("echo.rs", "impl Solution { fn echo(n: i32) -> i32 {\nassert!(n < 4);\ntodo!() } }");
    let ran = project.judge(&["run", "echo.rs"]);
    ran.says("2 more failed in the same way").says("panicked at line 2:1: assertion failed: n < 4");
    assert_eq!(ran.stdout.matches("not yet implemented").count(), 1, "{}", ran.stdout);
}

#[test]
fn a_profile_is_plotted_beside_the_reference() {
    let source = checkout("solutions/game_of_life/on_a_copy.rs");
    let text = seen(&Project::new(), 80, &["profile", source.to_str().unwrap()]);
    for part in ["steps", "extra memory", "● solution", "· reference", "KB at n = 625", "goal O(1)", "misses the goal"]
    {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
    assert!(text.lines().filter(|line| line.contains('●')).all(|line| line.chars().count() <= 80), "{text}");
}
