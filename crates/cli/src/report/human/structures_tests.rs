use super::layout::render;
use super::values::{Argument, arguments_beside};
use super::{answers, structures};
use judge_model::problem::Param;
use judge_model::value::{Compare, Type, parse};
use serde_json::json;

fn arguments(params: serde_json::Value, texts: &[&str]) -> String {
    let params: Vec<Param> = serde_json::from_value(params).unwrap();
    let values: Vec<_> = params.iter().zip(texts).map(|(param, text)| parse(text, &param.kind).unwrap()).collect();
    render(&arguments_beside(&Argument::pair_up(&params, &values), Vec::new(), 80))
}

fn diff(kind: &str, expected: &str, actual: &str) -> String {
    let kind: Type = kind.parse().unwrap();
    let [expected, actual] = [expected, actual].map(|text| parse(text, &kind).unwrap());
    render(&answers::diff(&expected, &actual, &kind, &Compare::default(), 80))
}

#[test]
fn a_cycle_and_a_shared_tail_are_drawn() {
    let cycle = json!([{"name": "head", "type": "ListNode"}, {"name": "pos", "type": "integer", "cycle_of": "head"}]);
    let drawn = arguments(cycle.clone(), &["[5,8,1]", "1"]);
    assert!(drawn.ends_with("  5 → 8 → 1 ─┐\n              ↑──────┘\n"), "{drawn}");
    let long = json!(Vec::from_iter(0..5000)).to_string();
    assert!(arguments(cycle.clone(), &[&long, "70"]).contains("0 → 1 → … → 70 → … → 4999 ─┐"));
    assert!(!arguments(cycle, &["[5]", "-1"]).contains('↑'));

    let list = |name: &str| json!({"name": name, "type": "ListNode"});
    let tail = json!({"name": "tail", "type": "ListNode", "tail_of": ["a", "b"]});
    let drawn = arguments(json!([list("a"), list("b"), tail]), &["[3,9]", "[]", "[8,4]"]);
    assert!(drawn.ends_with("a  3 → 9 ─┐\n          b  ───────┴→ 8 → 4\n"), "{drawn}");
}

#[test]
fn the_first_line_in_which_two_structures_differ_is_marked() {
    for (kind, expected, actual, marked) in [
        (
            "RandomListNode",
            "[[7,1],[8,0]]",
            "[[7,1],[8,null]]",
            ["node 1: 8, random → node 0", "node 1: 8, random → null"],
        ),
        ("GraphNode", "[[2,3],[1],[1]]", "[[3,2],[1],[]]", ["3 ── 1", "3"]),
        ("NextTreeNode", "[1,#,2,3,#]", "[1,#,2,#]", ["2 → 3", "2"]),
        ("NaryTreeNode", "[1,null,2,3,null,4]", "[1,null,2,3]", ["│  └─ 4", "└─ 3"]),
        ("QuadTreeNode", "[[0,1],[1,0],[1,1],[1,1],[1,0]]", "[]", ["split", "no more nodes"]),
        ("NestedInteger[]", "[[1],[]]", "[[1],2]", ["└─ []", "└─ 2"]),
    ] {
        let drawn = diff(kind, expected, actual);
        let marks: Vec<&str> = drawn.split("› ").skip(1).map(|rest| rest.lines().next().unwrap().trim()).collect();
        assert_eq!(marks, marked, "{drawn}");
    }
}

#[test]
fn a_deep_structure_is_cropped() {
    let kind: Type = "NaryTreeNode".parse().unwrap();
    let path = |last: i32| format!("[{}{last}]", "0,null,".repeat(20_000));
    let drawn = diff("NaryTreeNode", &path(1), &path(2));
    assert!(drawn.contains("› (depth 20000)") && drawn.lines().count() < 40, "{drawn}");
    assert!(structures::draw(&parse(&path(1), &kind).unwrap(), &kind, 30).unwrap().iter().all(|line| line.width <= 30));
}
