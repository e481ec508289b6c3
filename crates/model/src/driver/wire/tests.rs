use super::{receive, request};
use crate::problem::Signature;
use crate::testing::load_problem;
use serde_json::{Value, json};

fn signature(params: Value, rest: Value) -> Signature {
    let mut function = rest;
    function["name"] = "f".into();
    function["params"] = params;
    load_problem(json!({"function": function})).unwrap().signature
}

fn answer(signature: &Signature, input: &str, reply: &str) -> String {
    receive(signature, input, reply).map_or_else(|why| why, |received| received.answer)
}

#[test]
fn a_secret_closes_the_cycle_and_is_not_sent() {
    let params = json!([
        {"name": "head", "type": "ListNode", "read_only": true},
        {"name": "pos", "type": "integer", "cycle_of": "head"}
    ]);
    let entry = signature(params, json!({"returns": "ListNode", "returns_node": true}));
    assert_eq!(request(&entry, "[[3,2,0],1]").unwrap(), "[[[3,1],[2,2],[0,1]],0]");
    assert_eq!(request(&entry, "[[3],-1]").unwrap(), "[[[3,null]],0]");
    assert_eq!(request(&entry, "[[],-1]").unwrap(), "[[],null]");
    for (reply, words) in [
        ("[1,0,[[3,1],[3,1]]]", "1"),
        ("[null,{},[[3,1],[3,1]]]", "-1"),
        ("[2,0,[[3,1],[3,1],[3,1]]]", "it returned a new node, and one of the input's own was due"),
        ("[1,0,[[3,1],[3,null]]]", "it must leave head as it was, but changed `next` of node 1 (value 3)"),
        ("[1,0,[[9,1],[3,1]]]", "it must leave head as it was, but changed node 0 (value 3)"),
        ("[1,0,[null,[3,1]]]", "it must leave head as it was, but changed node 0 (value 3)"),
        (r#"[{"found":"an int"},0,[[3,1],[3,1]]]"#, "it gave an int, and a node was due"),
        ("[1,0,[]]", "its answer cannot be read"),
    ] {
        assert_eq!(answer(&entry, "[[3,3],1]", reply), words, "{reply}");
    }
}

#[test]
fn lists_share_their_tail() {
    let params = json!([
        {"name": "a", "type": "ListNode", "read_only": true},
        {"name": "b", "type": "ListNode"},
        {"name": "tail", "type": "ListNode", "tail_of": ["a", "b"]}
    ]);
    let join = signature(params, json!({"returns": "ListNode", "returns_node": true}));
    assert_eq!(request(&join, "[[1],[2],[8,9]]").unwrap(), "[[[1,2],[2,2],[8,3],[9,null]],0,1]");
    assert_eq!(request(&join, "[[],[2],[8]]").unwrap(), "[[[2,1],[8,null]],1,0]");
    assert_eq!(answer(&join, "[[1],[2],[8]]", "[2,0,1,[[1,2],[2,2],[8,null]]]"), "1");
    assert!(answer(&join, "[[1],[2],[8]]", "[1,0,1,[[1,2],[2,2],[8,null]]]").ends_with("that is not in a"));
    assert!(answer(&join, "[[1],[2],[8]]", "[2,0,1,[[1,2],[2,2],[9,null]]]").contains("must leave tail as it was"));
}

#[test]
fn a_copy_holds_no_node_of_the_input() {
    let clone = signature(
        json!([{"name": "node", "type": "GraphNode"}]),
        json!({"returns": "GraphNode", "returns_copy": true}),
    );
    for (new_rows, words) in [
        ("[1,[3]],[2,[2]]", "[[2],[1]]"),
        ("[1,[1]]", "the graph has two nodes with the value 1"),
        ("[1,[3]],[2,[4]],[1,[]]", "the graph has two nodes with the value 1"),
        ("[1,[null]]", "a neighbour of node 1 is null"),
        ("[1,[3]],null", "it leads to a node that has been deleted"),
        ("[1,[7]]", "`neighbors` of a node holds [7]"),
    ] {
        assert_eq!(answer(&clone, "[[[2],[1]]]", &format!("[2,0,[[1,[1]],[2,[0]],{new_rows}]]")), words);
    }
    assert!(answer(&clone, "[[[2],[1]]]", "[0,0,[[1,[1]],[2,[0]]]]").starts_with("a copy is due"));
}

#[test]
fn a_copied_tree_shares_no_node_with_itself() {
    let params = json!([{"name": "root", "type": "TreeNode"}]);
    let copy = signature(params, json!({"returns": "TreeNode", "returns_copy": true}));
    let reply = "[3,0,[[1,1,2],[2,null,null],[2,null,null],[1,4,4],[2,null,null]]]";
    assert!(answer(&copy, "[[1,2,2]]", reply).ends_with("stands in two places"));
}

#[test]
fn next_leads_only_to_nodes_of_the_tree() {
    let connect = signature(json!([{"name": "root", "type": "NextTreeNode"}]), json!({"returns": "NextTreeNode"}));
    let levels = |root: &str, next: usize| {
        let reply = format!("[0,0,[{root},[2,null,null,{next}],[3,null,null,null],[3,null,null,null]]]");
        answer(&connect, "[[1,2,3]]", &reply)
    };
    assert_eq!(levels("[1,1,2,null]", 2), "[1,null,2,3,null]");
    assert!(levels("[1,1,2,null]", 3).ends_with("not in the tree"), "a new node");
    assert!(levels("[1,1,null,null]", 2).ends_with("not in the tree"), "a child that was cut off");
}

#[test]
fn a_checker_sees_the_arguments_and_the_nodes_that_were_reused() {
    let params = json!([{"name": "head", "type": "ListNode"}, {"name": "nums", "type": "integer[]"}]);
    let relink = signature(params, json!({"mutates": "head", "check_after": true}));
    let received = receive(&relink, "[[5,6],[1]]", "[null,1,[2],[[5,2],[6,0],[7,null]]]").unwrap();
    assert_eq!(received.answer, "[6,5,7]");
    assert_eq!(received.aftermath.unwrap(), "[[6,5,7],[2],[1,0,null]]");
}
