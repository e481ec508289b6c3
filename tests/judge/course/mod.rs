//! Grading a course: assignments, the exports of each LMS, rosters, the reports for a class, regrading and handouts.

mod archives;
mod assignments;
mod exports;
mod files;
mod handouts;
mod marking;
mod regrading;
mod reports;
mod whole_class;

use crate::harness::{Project, Ran};
use std::collections::BTreeMap;
use std::io::{Cursor, Write};

/// It has all four groups. The reference answers `three`, and `odd-one` is an input that no generator makes.
const TOTAL: &str = r#"{
  "id": "add-up", "statement": "Add up `nums`.",
  "function": {"name": "addUp", "params": [{"name": "nums", "type": "integer[]"}], "returns": "integer"},
  "constraints": {"nums": {"length": [1, 2000], "range": [-99, 99]}},
  "limits": {"time_ms": 200}, "reference": "solutions/add_up/reference.rs", "sweep": 200,
  "generated": [{"size": "small", "count": 4}, {"size": "largest", "kind": "random", "count": 2}],
  "cases": [
    {"name": "pair", "input": [[1, 2]], "expected": 3},
    {"name": "three", "input": [[4, 5, 6]]},
    {"name": "negative", "input": [[-7, 2]], "expected": -5},
    {"name": "odd-one", "input": [[71, 17, 37, 73]], "expected": 198, "hidden": true}
  ]
}"#;

/// With no generated cases, its examples are worth 5% and its edge cases the rest.
const TWICE: &str = r#"{
  "id": "twice", "function": {"name": "twice", "params": [{"name": "n", "type": "integer"}], "returns": "integer"},
  "cases": [
    {"name": "one", "input": [1], "expected": 2},
    {"name": "two", "input": [2], "expected": 4},
    {"name": "minus-one", "input": [-1], "expected": -2},
    {"name": "withheld", "input": [7654321], "expected": 15308642, "hidden": true}
  ]
}"#;

const ASSIGNMENT: &str =
    r#"{"title": "Homework 1", "problems": [{"id": "twice", "points": 30}, {"id": "add-up", "points": 100}]}"#;

const SUM: &str = "nums.iter().sum()";
/// Right, and endless on a long list: 65 of 100.
const SLOW_SUM: &str = "while std::hint::black_box(nums.len()) > 500 {} nums.iter().sum()";
/// Right on the examples only: 5 of 100.
const UNSIGNED_SUM: &str = "nums.iter().map(|n| n.abs()).sum()";
const DOUBLE: &str = "n * 2";
/// Right on the examples only: 1.5 of 30.
const UNSIGNED_DOUBLE: &str = "n.abs() * 2";

fn add_up(body: &str) -> String {
    format!("impl Solution {{\n    pub fn add_up(nums: Vec<i32>) -> i32 {{\n        {body}\n    }}\n}}\n")
}

fn twice(body: &str) -> String {
    format!("impl Solution {{\n    pub fn twice(n: i32) -> i32 {{\n        {body}\n    }}\n}}\n")
}

/// A teacher's workspace, with `hw1.json`, and `twice.json` for the tests that need only one problem.
fn course() -> Project {
    let project = Project::new();
    project.write("problems/add-up.json", TOTAL).write("solutions/add_up/reference.rs", add_up(SUM));
    project.write("problems/twice.json", TWICE).write("hw1.json", ASSIGNMENT);
    project.write("twice.json", r#"{"problems": [{"id": "twice", "points": 30}]}"#);
    project
}

pub fn zip_of(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path.as_ref(), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

type Row = BTreeMap<String, String>;

impl Project {
    /// The line is split at spaces. Every run writes `grades.csv`.
    fn grade(&self, line: &str) -> Ran {
        self.judge(&[&["grade", "--report", "csv=grades.csv"], &Vec::from_iter(line.split(' '))[..]].concat())
    }

    fn rows(&self, path: &str) -> Vec<Row> {
        csv::Reader::from_reader(self.read(path).as_bytes()).deserialize().map(Result::unwrap).collect()
    }

    /// These columns of `grades.csv`, with a row to a string.
    fn columns(&self, names: &str) -> Vec<String> {
        let cells = |row: &Row| Vec::from_iter(names.split(' ').map(|name| row[name].as_str())).join("|");
        self.rows("grades.csv").iter().map(cells).collect()
    }

    #[track_caller]
    fn notes(&self, id: &str, text: &str) {
        let row = self.rows("grades.csv").into_iter().find(|row| row["id"] == id).unwrap();
        assert!(row["note"].contains(text), "no {text:?} in {row:?}");
    }
}
