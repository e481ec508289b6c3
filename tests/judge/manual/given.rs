//! The files that the pages take for granted, such as a class's export. Each appears when a command names it.

use super::{example, read};
use crate::course::zip_of;
use serde_json::json;

pub const WRONG_LIFE: &str = "solutions/game_of_life/wrong/survives_crowding.rs";
const RIGHT_LIFE: &str = "solutions/game_of_life/on_a_copy.rs";
const RIGHT_REGIONS: &str = "solutions/surrounded_regions/depth_first.rs";

/// The paths and contents of the files that a word of a command stands for.
pub fn files(word: &str) -> Vec<(String, Vec<u8>)> {
    let contents = match word {
        "life.rs" => read(WRONG_LIFE).into(),
        "mended.rs" => read(RIGHT_LIFE).into(),
        "hw1.json" => example(word).into(),
        "roster.csv" => "name,id\nStudent A,1001\nStudent B,1002\nStudent C,1003\n".into(),
        "submissions.zip" => canvas_export(),
        "question.json" => saved_question().into(),
        "starter.rs" => "impl MinStack { fn new() -> Self {} fn top(&self) -> i32 {} }".into(),
        "input.txt" => "[[1,0,1,1,0,1,1]]".into(),
        "students/*" => return folders_of_students(),
        "climbing-stairs" => return files_of_climbing_stairs(),
        _ => return Vec::new(),
    };
    vec![(word.into(), contents)]
}

fn canvas_export() -> Vec<u8> {
    zip_of(&[
        ("studenta_1001_1_life.rs", read(RIGHT_LIFE)),
        ("studenta_1001_2_regions.rs", read(RIGHT_REGIONS)),
        ("studentb_LATE_1002_3_life.rs", read(WRONG_LIFE)),
        ("studentb_LATE_1002_4_regions.rs", read(RIGHT_REGIONS)),
    ])
}

fn folders_of_students() -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for student in ["a", "b"] {
        files.push((format!("students/{student}/game_of_life.rs"), read(RIGHT_LIFE).into()));
        files.push((format!("students/{student}/130.rs"), read(RIGHT_REGIONS).into()));
    }
    files
}

/// What a contributor's clone has of the problem that CONTRIBUTING.md takes as its model.
fn files_of_climbing_stairs() -> Vec<(String, Vec<u8>)> {
    let shipped = read("solutions/shipped.txt");
    let solutions = shipped.lines().filter(|path| path.starts_with("solutions/climbing_stairs/"));
    let paths = solutions.chain(["problems/climbing-stairs.json", "problems/rules/climbing_stairs.rs"]);
    paths.map(|path| (path.into(), read(path).into())).collect()
}

/// An invented question in the form of LeetCode's reply. The importer does not understand its last constraint.
fn saved_question() -> String {
    let meta = json!({"name": "twice", "params": [{"name": "n", "type": "integer"}], "return": {"type": "integer"}});
    let content = "<p>Return twice <code>n</code>.</p>
        <p><strong>Example 1:</strong></p><pre><strong>Input:</strong> n = 3\n<strong>Output:</strong> 6</pre>
        <p><strong>Constraints:</strong></p>
        <ul><li><code>1 &lt;= n &lt;= 100</code></li><li><code>n</code> is a prime.</li></ul>";
    let question =
        json!({"titleSlug": "twice", "metaData": meta.to_string(), "content": content, "exampleTestcases": "3"});
    json!({"data": {"question": question}}).to_string()
}
