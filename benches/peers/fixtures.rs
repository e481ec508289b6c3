//! A scratch folder with the same work laid out for the judge and for its peers.

use crate::measure::run;
use serde_json::{Value, json};
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

pub const LIFE: &str = include_str!("../../solutions/game_of_life/in_place.rs");

/// Expected boards come from another approach than the one that is timed.
struct Solution;
include!("../../solutions/game_of_life/on_a_copy.rs");

/// The peer's boards are rows of digits, which cost it almost nothing to compile or read.
const PEER_TESTS: &str = r#"struct Solution;
include!("life.rs");
fn board(text: &str) -> Vec<Vec<i32>> {
    text.split(' ').map(|row| row.bytes().map(|cell| i32::from(cell - b'0')).collect()).collect()
}
fn check(before: &str, after: &str) {
    let mut cells = board(before);
    Solution::game_of_life(&mut cells);
    assert_eq!(cells, board(after));
}
"#;

pub fn with_main(solution: &str) -> String {
    format!(
        "struct Solution;\n{solution}\nfn main() {{ Solution::game_of_life(std::hint::black_box(&mut Vec::new())); }}"
    )
}

fn checkout(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn cpp_life() -> String {
    fs::read_to_string(checkout("examples/game_of_life/in_place.cpp")).unwrap()
}

fn problem_files() -> Vec<Value> {
    let files = fs::read_dir(checkout("problems")).unwrap().flatten().filter_map(|file| fs::read(file.path()).ok());
    files.map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap()).filter(|file| file["id"].is_string()).collect()
}

/// Each bundled problem's id, and the text of its reference.
pub fn references() -> Vec<(String, String)> {
    let read = |file: Value| {
        (
            file["id"].as_str().unwrap().into(),
            fs::read_to_string(checkout(file["reference"].as_str().unwrap())).unwrap(),
        )
    };
    problem_files().into_iter().map(read).collect()
}

/// The id and a solution of each problem in a sample of every sixth: the C++ in `tests/right`, or else the reference.
pub fn sampled_solutions(extension: &str) -> Vec<(String, String)> {
    let mut solutions = Vec::new();
    for file in problem_files() {
        let id = file["id"].as_str().unwrap();
        let in_cpp = checkout(&format!("tests/right/{id}__usual.cpp"));
        if in_cpp.exists() {
            let reference = checkout(file["reference"].as_str().unwrap()).with_extension(extension);
            let path = if extension == "cpp" { in_cpp } else { reference };
            solutions.push((id.into(), fs::read_to_string(path).unwrap()));
        }
    }
    solutions
}

pub struct Bench(tempfile::TempDir);

/// A file has just been changed.
pub struct Edit;

impl Edit {
    pub fn then(self, command: &mut Command) -> f64 {
        run(command)
    }
}

impl Bench {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }

    /// Writes `text` as no cache has seen it before.
    pub fn edited(&self, path: &str, text: &str) -> Edit {
        static EDITS: AtomicUsize = AtomicUsize::new(0);
        let comment = if path.ends_with(".py") { "#" } else { "//" };
        self.write(path, &format!("{comment} edit {}\n{text}", EDITS.fetch_add(1, Ordering::Relaxed)));
        Edit
    }

    fn prepared(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(self.0.path());
        // Cargo's library path would slow the start of every process.
        command
            .env("JUDGE_CACHE_DIR", self.0.path().join("cache"))
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let (program, arguments) = line.split_once(' ').unwrap();
        self.prepared(program, arguments)
    }

    pub fn judge(&self, arguments: &str) -> Command {
        self.prepared(env!("CARGO_BIN_EXE_judge"), arguments)
    }

    /// The same random boards as a problem file, and as a crate with a test for each.
    pub fn life_cases(&self, count: usize, side: usize) {
        let mut noise = blake3::Hasher::new().finalize_xof();
        let (mut cases, mut tests) = (Vec::new(), PEER_TESTS.to_owned());
        for index in 0..count {
            let mut bytes = vec![0; side * side];
            noise.fill(&mut bytes);
            let before: Vec<Vec<i32>> =
                bytes.chunks(side).map(|row| row.iter().map(|byte| i32::from(byte % 2)).collect()).collect();
            let mut after = before.clone();
            Solution::game_of_life(&mut after);
            let digits = |board: &[Vec<i32>]| {
                Vec::from_iter(board.iter().map(|row| String::from_iter(row.iter().map(i32::to_string)))).join(" ")
            };
            writeln!(tests, "#[test] fn case_{index}() {{ check({:?}, {:?}) }}", digits(&before), digits(&after))
                .unwrap();
            cases.push(format!(r#"{{"input": {{"board": {}}}, "expected": {}}}"#, json!(before), json!(after)));
        }
        let function = json!({"name": "gameOfLife", "params": [{"name": "board", "type": "integer[][]", "board": true}], "mutates": "board"});
        self.write(
            "problems/game-of-life.json",
            &format!(r#"{{"id": "game-of-life", "function": {function}, "cases": [{}]}}"#, cases.join(",\n")),
        );
        self.write("Cargo.toml", "[package]\nname = \"peer\"\nedition = \"2024\"\n[workspace]\n");
        self.write("src/lib.rs", &tests);
        self.edited("src/life.rs", LIFE);
        self.edited("life.rs", LIFE);
    }

    /// The folders of students whose solutions all differ.
    pub fn class(&self, size: usize) -> Vec<String> {
        let students: Vec<String> = (0..size).map(|student| format!("class/s{student}")).collect();
        students.iter().for_each(|student| _ = self.edited(&format!("{student}/game_of_life.rs"), LIFE));
        students
    }

    pub fn history(&self, submissions: usize) {
        _ = fs::remove_file(self.0.path().join("problems/game-of-life.json"));
        self.write(".judge/history.jsonl", "");
        self.edited("life.rs", LIFE).then(&mut self.judge("submit life.rs"));
        self.write(
            ".judge/history.jsonl",
            &fs::read_to_string(self.0.path().join(".judge/history.jsonl")).unwrap().repeat(submissions),
        );
    }

    /// Copies of the bundled problems, under other ids.
    pub fn problems(&self, count: usize) {
        for (index, mut file) in problem_files().into_iter().cycle().take(count).enumerate() {
            (file["id"], file["number"]) = (format!("copy-{index}").into(), (10_000 + index).into());
            self.write(&format!("problems/copy-{index}.json"), &file.to_string());
        }
    }
}
