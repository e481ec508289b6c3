//! `judge import`, and the judging of what it writes. The questions here are our own.

mod files;
mod folders;
mod site;
mod verdicts;

use crate::harness::Project;
use serde_json::{Value, json};

fn json_in(project: &Project, path: &str) -> Value {
    serde_json::from_str(&project.read(path)).unwrap()
}

/// A reply for a function of one list, `nums`, whose example is `[3,1,2]`.
fn list_question(slug: &str, function: &str, returns: &str, task: &str, output: &str, more_lines: &[&str]) -> Value {
    let meta =
        json!({"name": function, "params": [{"name": "nums", "type": "integer[]"}], "return": {"type": returns}});
    let lines = ["<code>1 &lt;= nums.length &lt;= 10<sup>5</sup></code>", "<code>-50 &lt;= nums[i] &lt;= 50</code>"];
    let items: String = lines.iter().chain(more_lines).map(|line| format!("\t<li>{line}</li>\n")).collect();
    let content = format!(
        "<p>{task}</p>\n<p><strong>Example 1:</strong></p>\n<pre>\n<b>Input:</b> nums = [3,1,2]\n<b>Output:</b> {output}\n</pre>\n\
         <p><strong>Constraints:</strong></p>\n<ul>\n{items}</ul>"
    );
    json!({"data": {"question": {
        "questionFrontendId": "9001", "titleSlug": slug, "title": slug, "categoryTitle": "Algorithms", "isPaidOnly": false,
        "content": content, "exampleTestcases": "[3,1,2]", "metaData": meta.to_string(),
    }}})
}

/// `widestGap` is the greatest difference between two items.
fn widest_gap(more_lines: &[&str]) -> Value {
    list_question("widest-gap", "widestGap", "integer", "Return the greatest difference of two items.", "2", more_lines)
}

fn python(function: &str, body: &str) -> String {
    format!("class Solution:\n    def {function}(self, nums):\n        {body}\n")
}
