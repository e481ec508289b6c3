//! `judge import`, from a saved question and from a signature.

use super::json_in;
use crate::harness::{Project, Ran};
use serde_json::{Value, json};

fn import_question(meta: Value, examples: &str, content: Value) -> (Project, Ran) {
    let question = json!({
        "questionFrontendId": "9001", "titleSlug": "it", "title": "It", "difficulty": "Easy",
        "content": content, "exampleTestcases": examples, "metaData": meta.to_string(),
    });
    let project = Project::new();
    let ran = project
        .write("saved.json", json!({"data": {"question": question}}).to_string())
        .judge(&["import", "saved.json"]);
    (project, ran)
}

#[test]
fn a_first_k_question_comes_with_its_answers_and_can_be_judged() {
    let meta = json!({
        "name": "dropWord",
        "params": [{"name": "words", "type": "list<String>"}, {"name": "word", "type": "string"}],
        "return": {"type": "integer"},
        "output": {"paramindex": 0, "size": "ret"},
    });
    let content = "<p>Drop each <code>word</code> &amp; count the rest; 1 &lt;= n &lt;= 10<sup>4</sup>.</p>\n\n\
        <pre>\n<strong>Input:</strong> words = [&quot;b&quot;], word = &quot;b&quot;\n<strong>Output:</strong> 0, words = [_]\n</pre>\n\
        <p><strong>Input:</strong> <span>words = [&quot;a&quot;,&quot;b&quot;], word = &quot;a&quot;</span></p>\n\n\
        <p><strong>Output:</strong> <span>1, words = [&quot;b&quot;,_]</span></p>\n<p>Explanation: one is left.</p>";
    let (project, ran) = import_question(meta, "[\"a\",\"b\"]\n\"a\"\n[\"b\"]\n\"b\"", json!(content));
    ran.exits(0).says("with 2 cases");
    insta::assert_snapshot!(project.read("problems/it.json"));
    project.write(
        "it.rs",
        "impl Solution {
             fn drop_word(words: &mut Vec<String>, word: String) -> i32 { words.retain(|w| *w != word); words.len() as i32 }
         }",
    );
    project.judge(&["run", "it.rs"]).exits(0);
}

#[test]
fn a_design_question_without_a_statement_says_what_is_lacking() {
    let meta = json!({
        "classname": "Tally", "systemdesign": true, "manual": true,
        "constructor": {"params": [{"name": "nums", "type": "integer[]"}, {"name": "size", "type": "integer", "lang": "c"}]},
        "methods": [{"name": "total", "params": [], "return": {"type": "long"}}],
        "params": [{"name": "inputs", "type": "nonsense"}], "return": {"type": "nonsense"},
    });
    let (project, ran) = import_question(meta, "[\"Tally\",\"total\"]\n[[[1]],[]]\n[\"Tally\"]\n[[1]]", json!(null));
    ran.exits(0).says("marked manual").says("No answer was found for 1 case").says("Example 2 does not fit");
    let problem = json_in(&project, "problems/it.json");
    assert_eq!(problem["class"]["constructor"], json!([{"name": "nums", "type": "integer[]"}]));
    assert_eq!(
        problem["cases"],
        json!([{"name": "example-1", "input": {"calls": ["Tally", "total"], "args": [[[1]], []]}}])
    );
}

#[test]
fn a_signature_gives_its_types_and_its_shape() {
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    for (signature, place, wanted) in [
        (
            "fn max_sum(my_nums: Vec<i64>,) -> f64",
            "/function",
            json!({
                "name": "maxSum", "params": [{"name": "myNums", "type": "long[]"}], "returns": "double",
            }),
        ),
        ("// impl X {\nimpl Solution {\n pub fn f(mut b: &mut Vec<Vec<char>>) {", "/function/mutates", json!("b")),
        ("pub fn f(nums: &mut [i32]) -> i32 { 0 }", "/compare", json!({"prefix": true})),
        ("fn f(words: &Vec<String>) -> bool;", "/function/params/0/by_reference", json!(true)),
        ("fn f(lists: Vec<Option<Box<ListNode>>>) -> char", "/function/params/0/type", json!("ListNode[]")),
        ("impl Solution { fn helper() {} pub fn sum_2(r#type: i32) -> i32 {} }", "/function/name", json!("sum_2")),
        (&format!("fn flatten(root: &mut {tree})"), "/function/mutates", json!("root")),
        (
            "struct LRUCache {} impl LRUCache { fn new(n: i32) -> Self {} fn get(&self) {} }",
            "/class/name",
            json!("LRUCache"),
        ),
        (
            &format!(
                "impl Codec {{ fn new() -> Self {{}} fn serialize(&self, t: {tree}) -> String {{}} \
                      fn deserialize(&self, s: String) -> {tree} {{}} }}"
            ),
            "/class/round_trip",
            json!(["serialize", "deserialize"]),
        ),
    ] {
        let project = Project::new();
        project.judge(&["import", "--signature", signature, "--id", "it"]).exits(0).says("judge add it");
        assert_eq!(json_in(&project, "problems/it.json").pointer(place), Some(&wanted), "{signature}");
    }
}

#[test]
fn what_cannot_be_imported_writes_nothing() {
    let (project, right) = (Project::new(), "fn f(n: i32) -> i32");
    let deep = format!("fn f(n: {}i32{}) -> i32", "[".repeat(20_000), "]".repeat(20_000));
    for (signature, id, complaint) in [
        ("fn f(n: HashSet<i32>) -> i32", "it", "no type for `HashSet<i32>`"),
        ("fn f(n: i32)", "it", "gives no answer"),
        ("SELECT name FROM users", "it", "there is no function"),
        ("fn f(n: i32", "it", "brackets do not match"),
        ("fn f(&self) -> i32", "it", "whole `impl` block"),
        (&deep, "it", "no type for"),
        (right, "../it", "cannot be an id"),
    ] {
        project.judge(&["import", "--signature", signature, "--id", id]).exits(2).says(complaint);
    }
    for (text, complaint) in [("<html>", "not JSON"), (r#"{"data": {"question": null}}"#, "no data.question.metaData")]
    {
        project.write("saved.json", text).judge(&["import", "saved.json"]).exits(2).says("saved.json").says(complaint);
    }
    assert!(!project.path("problems").exists());
    import_question(json!({"mysql": []}), "", json!(null)).1.exits(2).says("names no function");
}

#[test]
fn an_existing_problem_is_never_replaced() {
    let project = Project::new();
    let import = |id| project.judge(&["import", "--signature", "fn f(n: i32) -> i32", "--id", id]);
    project.write("problems/my-sum.json", "unfinished");
    import("my-sum").exits(2).says("already exists");
    import("My_Sum").exits(2).says("already defines");
    assert_eq!(project.read("problems/my-sum.json"), "unfinished");
    import("game-of-life").exits(0).says("takes the place of the bundled");
}

#[test]
fn stray_spaces_and_other_names_in_the_examples_do_no_harm() {
    let meta =
        json!({"name": "total ", "params": [{"name": "steps", "type": "integer[] "}], "return": {"type": "boolean"}});
    let content = "<pre>Input: moves = [1]\nOutput: True\n</pre><pre>Input: moves = [2,2]\nOutput: false\n</pre>";
    let (project, ran) = import_question(meta, "[1]\n[2]", json!(content));
    ran.exits(0);
    let problem = json_in(&project, "problems/it.json");
    assert_eq!(problem["function"]["name"], "total");
    assert_eq!(
        problem["cases"],
        json!([
            {"name": "example-1", "input": {"steps": [1]}, "expected": true},
            {"name": "example-2", "input": {"steps": [2, 2]}, "expected": false},
        ])
    );
}

#[test]
fn a_manual_question_gets_its_shape_from_its_starter() {
    let function_of = |params: Value, starter: &str, input: &str, output: &str| {
        let meta = json!({"name": "f", "params": params, "return": {"type": "boolean"}, "manual": true});
        let question = json!({
            "titleSlug": "it", "metaData": meta.to_string(), "exampleTestcases": input,
            "content": format!("<p>Make a deep copy.</p><pre>Input: {}\nOutput: {output}</pre>", input.replace('\n', ", ")),
            "codeSnippets": [{"langSlug": "java", "code": starter}],
        });
        let project = Project::new();
        project
            .write("saved.json", question.to_string())
            .judge(&["import", "saved.json"])
            .exits(0)
            .never_says("No answer");
        json_in(&project, "problems/it.json")["function"].take()
    };
    let solution = |header: &str| format!("class Solution {{ public {header} {{ }} }}");
    let with_node = |field: &str, header| {
        format!("/*\nclass Node {{\n public int val;\n public List<Node> {field};\n}}\n*/\n{}", solution(header))
    };

    let edges = json!([{"name": "edges", "type": "integer[][]"}]);
    let graph = function_of(edges, &with_node("neighbors", "Node f(Node node)"), "[[2],[1]]", "[[2],[1]]");
    assert_eq!([&graph["returns"], &graph["returns_copy"]], [&json!("GraphNode"), &json!(true)]);
    let root = json!([{"name": "root", "type": "integer"}]);
    let tree = function_of(root, &with_node("children", "int f(Node root)"), "[1,null,2,3]", "2");
    assert_eq!(tree["params"][0]["type"], "NaryTreeNode");
    let looped = json!([{"name": "head", "type": "ListNode"}, {"name": "pos", "type": "integer"}]);
    let list = function_of(looped, &solution("ListNode f(ListNode head)"), "[4,5]\n-1", "no cycle");
    assert_eq!([&list["params"][1]["cycle_of"], &list["returns_node"]], [&json!("head"), &json!(true)]);
    let by_value = json!([{"name": "root", "type": "TreeNode"}, {"name": "p", "type": "integer"}]);
    let node = function_of(by_value, &solution("TreeNode f(TreeNode root, TreeNode p)"), "[2,1]\n1", "2");
    assert_eq!([&node["params"][1]["node_of"], &node["returns_node"]], [&json!("root"), &json!(true)]);
}
