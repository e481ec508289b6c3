use crate::testing::value;
use crate::value::{Type, parse};

#[test]
fn each_notation_has_one_spelling() {
    for (kind, written, canonical) in [
        ("RandomListNode", "[[7, null], [13,0], [1,2]]", "[[7,null],[13,0],[1,2]]"),
        ("GraphNode", "[[4,2],[1,3],[2,4],[1,3]]", "[[4,2],[1,3],[2,4],[1,3]]"),
        ("GraphNode", "[[]]", "[[]]"),
        ("GraphNode", "[]", "[]"),
        ("NaryTreeNode", "[1,null,3,2,4,null,null,5,6,null,null]", "[1,null,3,2,4,null,null,5,6]"),
        ("NaryTreeNode", "[1,null]", "[1]"),
        ("QuadTreeNode", "[[0,0],[1,0],[1,1],[1,1],[1,0],null]", "[[0,1],[1,0],[1,1],[1,1],[1,0]]"),
        ("NextTreeNode", "[1,#,2,3,#]", "[1,null,2,3,null]"),
        ("NextTreeNode", "[1,null,2,3]", "[1,null,2,3,null]"),
        ("NestedInteger[]", "[[1, []], 2]", "[[1,[]],2]"),
        ("Interval[]", "[[1, 3]]", "[[1,3]]"),
        ("Item{label: string, weight: double}", r#"["a", 2]"#, r#"["a",2.0]"#),
    ] {
        assert_eq!(value(written, kind).to_string(), canonical, "{kind}");
    }
}

#[test]
fn what_is_no_such_structure_is_refused_with_the_reason() {
    let too_deep = "[".repeat(100_000);
    for (kind, written, words) in [
        ("RandomListNode", "[[7,1]]", "1 names no node; they go from 0 to 0"),
        ("RandomListNode", "[7]", "write it as [value, index or null]"),
        ("GraphNode", "[[0]]", "0 names no node"),
        ("GraphNode", "[[],[]]", "cannot be reached"),
        ("NaryTreeNode", "[1,2]", "2 has no parent"),
        ("NaryTreeNode", "[1,null,null,2]", "2 has no parent"),
        ("QuadTreeNode", "[[0,1],[1,1]]", "has 1 of its 4 children"),
        ("QuadTreeNode", "[[1,1],[1,1]]", "has children"),
        ("QuadTreeNode", "[null,[1,1]]", "has no parent"),
        ("NestedInteger[]", "[[null]]", "expected an integer"),
        ("NestedInteger[]", &too_deep, "deep at most"),
        ("Interval", "[1,2,3]", "Interval has 2 fields"),
        ("Interval", "[1]", "Interval has 2 fields"),
    ] {
        let fault = parse(written, &kind.parse::<Type>().unwrap()).unwrap_err();
        assert!(fault.message.contains(words), "{kind} {fault}");
    }
}
