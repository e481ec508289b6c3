//! The statements here are our own. Each expected constraint follows from reading the lines beside it.

use super::{Reading, read};
use judge_model::problem::Signature;
use judge_model::value::Compare;
use judge_runtime::Random;
use serde_json::{Value as Json, json};

/// `params` are written as `nums: integer[], k: integer`.
fn function(params: &str, returns: &str) -> Signature {
    let params = params.split(", ").map(|param| param.split_once(": ").unwrap());
    let params: Vec<Json> = params.map(|(name, kind)| json!({"name": name, "type": kind})).collect();
    Signature::Function(serde_json::from_value(json!({"name": "f", "params": params, "returns": returns})).unwrap())
}

/// `lines` are the constraints, with ` | ` between them.
fn reading(signature: &Signature, prose: &str, example: &str, lines: &str) -> (Reading, Compare) {
    let listed: Vec<String> = lines.split(" | ").map(|line| format!("- {line}")).collect();
    let paragraphs = [prose.into(), "Example 1:".into(), "Constraints:".into(), listed.join("\n")];
    let input = signature.parse_input(&signature.canonical_input(example).unwrap()).unwrap();
    let mut compare = Compare::default();
    (read(&paragraphs, signature, &[input], &mut compare), compare)
}

#[track_caller]
fn understood(params: &str, prose: &str, example: &str, lines: &str) -> Json {
    let (reading, _) = reading(&function(params, "integer"), prose, example, lines);
    assert_eq!([reading.imported.unread, reading.imported.promises].concat(), Vec::<String>::new());
    reading.constraints.unwrap()
}

#[test]
fn a_chain_of_bounds_runs_one_way() {
    assert_eq!(
        understood("a: integer[], k: integer", "", "[[5],1]", "`1 <= k <= a.length <= 10^5` | `-2^31 <= a[i] < 2^31`"),
        json!({"a": {"length": [1, "10^5"], "range": ["-2^31", "2^31 - 1"]}, "k": {"range": [1, "a.length"]}})
    );
    assert_eq!(
        understood("n: integer, k: integer", "", "[3,4]", "`30 >= n > 0` | `1 <= k <= 2^(n - 1)` | `k <= 99`"),
        json!({"n": {"range": [1, 30]}, "k": {"range": [1, "min(99, 2^(n - 1))"]}})
    );
    // The items need `k`, so `k` cannot wait for the length.
    assert_eq!(
        understood(
            "a: integer[], k: integer",
            "",
            "[[1,2],2]",
            "`1 <= k <= a.length <= 9` | `0 <= a[i] <= k` | `k <= 9`"
        ),
        json!({"a": {"length": ["max(1, k)", 9], "range": [0, "k"]}, "k": {"range": [1, 9]}})
    );
}

#[test]
fn a_letter_stands_for_the_size_that_it_equals() {
    let lines = "`m == cells.length` | `n == cells[0].length` | `1 <= m, n <= 50` | `2 <= m * n <= 99` | \
                 `cells[i][j]` is either `0` or `1`. | `cells[m - 1][n - 1] == 0` | `0 <= row < m`";
    assert_eq!(
        understood("cells: integer[][], row: integer", "", "[[[1,0]],0]", lines),
        json!({
            "cells": {"length": [1, 50], "total": [2, 99], "columns": [1, 50], "one_of": [0, 1],
                      "fixed": [{"at": ["cells.length - 1", "cells.columns - 1"], "value": 0}]},
            "row": {"range": [0, "cells.length - 1"]},
        })
    );
    assert_eq!(
        understood("a: integer[]", "", "[[1,1,1]]", "`a.length == 3 * n` | `1 <= n <= 10` | `1 <= a[i] <= n`"),
        json!({"a": {"length": [3, 30], "range": [1, "a.length / 3"], "step": 3}})
    );
    assert_eq!(
        understood(
            "a: integer[][]",
            "You are given an `n x n` table `a`.",
            "[[[7]]]",
            "`1 <= n <= 8` | `0 <= a[i][j] <= 9`"
        ),
        json!({"a": {"length": [1, 8], "square": true, "range": [0, 9]}})
    );
}

#[test]
fn the_fields_of_a_row_go_by_their_names() {
    let prose = "Each stay is `stays[i] = [from_i, to_i, guest_i]`.";
    let lines =
        "`1 <= stays.length <= 9` | `0 <= from_i < to_i <= 99` | `1 <= guest_i <= 20` | All `guest_i` are distinct.";
    assert_eq!(
        understood("stays: integer[][]", prose, "[[[0,1,5]]]", lines),
        json!({"stays": {"length": [1, 9], "distinct": true, "distinct_by": [2], "each": {
            "fields": [{"range": [0, 98]}, {"range": [1, 99]}, {"range": [1, 20]}], "relations": ["[0] < [1]"]}}})
    );
}

#[test]
fn edges_may_be_a_tree_or_have_no_cycle() {
    let graph = "n: integer, edges: integer[][]";
    let tree = "There is an undirected tree, in which `edges[i] = [u_i, v_i]`.";
    let edges = understood(graph, tree, "[2,[[1,0]]]", "`2 <= n <= 9` | `edges.length == n - 1` | `0 <= u_i, v_i < n`");
    assert_eq!(
        edges["edges"],
        json!({"length": ["n - 1", "n - 1"], "range": [0, "n - 1"], "each": {"length": [2, 2], "relations": ["[0] != [1]"]}, "graph": "tree"})
    );
    let lines = "`2 <= n <= 9` | `1 <= edges.length <= 20` | `1 <= u, v <= n` | There are no repeated edges. | The graph is acyclic.";
    let edges = understood(graph, "Each `edges[i] = [u, v]` leads one way.", "[2,[[2,1]]]", lines);
    assert_eq!([&edges["edges"]["graph"], &edges["edges"]["distinct_sets"]], [&json!("acyclic"), &json!(true)]);
}

#[test]
fn words_give_alphabets_orders_and_forms() {
    let text = |line| understood("s: string", "", r#"["a"]"#, &format!("`1 <= s.length <= 9` | {line}"))["s"].clone();
    assert_eq!(text("`s` contains only lowercase English letters and `'-'`.")["alphabet"], "a-z-");
    assert_eq!(text("`s[i]` is either `'a'`, `'b'` or `'?'`.")["alphabet"], "ab?");
    assert_eq!(text("`s` consists of English letters and digits.")["alphabet"], "a-z0-9A-Z");
    assert_eq!(
        text("`s` consists of lowercase letters and spaces. | `s` has no leading or trailing spaces.")["form"],
        "words"
    );

    let list = |line| {
        understood("a: integer[]", "", "[[1,2]]", &format!("`2 <= a.length <= 9` | `1 <= a[i] <= 50` | {line}"))["a"]
            .clone()
    };
    assert_eq!(
        list("`a` is strictly increasing."),
        json!({"length": [2, 9], "range": [1, 50], "sorted": true, "distinct": true})
    );
    assert_eq!(
        list("`a` is a permutation."),
        json!({"length": [2, 9], "range": [1, "min(50, a.length)"], "distinct": true})
    );
    assert_eq!(list("The length of `a` is even.")["step"], 2);
    assert_eq!(list("The sum of `a` is at most `60`.")["sum"], json!([0, 60]));
    assert_eq!(list("There is exactly one `2` in `a`.")["contains"], json!([{"value": 2, "count": [1, 1]}]));
}

#[test]
fn nodes_and_calls_are_counted() {
    let lines = "The number of nodes in the tree is in the range `[0, 40]`. | `-9 <= Node.val <= 99`";
    assert_eq!(
        understood("root: TreeNode", "You are given the `root` of a binary search tree.", "[[2,1]]", lines),
        json!({"root": {"length": [0, 40], "range": [-9, 99], "tree": "bst"}})
    );
    let class = json!({"name": "Jar", "methods": [{"name": "put", "params": [{"name": "x", "type": "integer"}]}]});
    let jar = Signature::Class(serde_json::from_value(class).unwrap());
    let (reading, _) =
        reading(&jar, "", r#"[["Jar","put"],[[],[3]]]"#, "`1 <= x <= 5` | At most `10^4` calls will be made to `put`.");
    assert_eq!(reading.constraints.unwrap(), json!({"x": {"range": [1, 5]}, "calls": {"length": [1, "10^4"]}}));
}

#[test]
fn what_is_not_understood_or_not_true_of_an_example_is_listed() {
    let pair = function("a: integer[], b: integer[]", "integer");
    let bounds = "`1 <= a.length, b.length <= 9` | `1 <= a[i], b[i] <= 9`";
    for line in [
        "`a` is not sorted.",
        "Some values of `a` are distinct.",
        "All values of `a` are in `b`.",
        "`b` is a permutation of `a`.",
        "`a` is sorted and then rotated.",
        "`a[i] <= b[i]`",
        "`a[i] <= i + 1`",
        "`a` contains `1`.",
        "`a[i] <= 1`",
        "`a` is sorted in descending order.",
    ] {
        let (reading, _) = reading(&pair, "", "[[1,2],[1,2]]", &format!("{bounds} | {line}"));
        assert_eq!(reading.imported.unread, [line]);
        assert_eq!(reading.constraints.unwrap()["a"], json!({"length": [1, 9], "range": [1, 9]}), "{line}");
    }
    for promise in [
        "You may assume that a match exists.",
        "The input is generated such that `b` wins.",
        "You are given a rotated list `a`.",
        "The input is a graph that started as a ring.",
    ] {
        assert_eq!(reading(&pair, &format!("Count. {promise}"), "[[1],[2]]", bounds).0.imported.promises, [promise]);
    }
    let (reading, _) = reading(&pair, "", "[[4,6],[2]]", "`1 <= a.length, b.length <= 9` | `1 <= b[i] <= 9`");
    assert_eq!(reading.imported.unread, ["the range of a[i] (guessed from the examples)"]);
    assert_eq!(reading.constraints.unwrap()["a"]["range"], json!([4, 6]));
}

#[test]
fn the_prose_says_how_answers_are_compared() {
    let of = |returns, prose| {
        let (reading, compare) = reading(&function("n: integer", returns), prose, "[1]", "`1 <= n <= 9`");
        (json!(compare), reading.imported.order_unknown, reading.imported.several_answers.is_some())
    };
    assert_eq!(of("integer[]", "Return the primes in any order."), (json!({"unordered": [0]}), false, false));
    assert_eq!(of("integer[]", "You may visit them in any order. Return the costs."), (json!({}), false, false));
    assert_eq!(of("integer[][]", "Return all subsets, in any order."), (json!({"unordered": [0, 1]}), false, false));
    assert_eq!(of("integer[][]", "Return the bridges in any order."), (json!({"unordered": [0]}), true, false));
    assert_eq!(of("string[]", "Return all such words."), (json!({}), true, false));
    assert_eq!(of("string[]", "Return all such words, sorted."), (json!({}), false, false));
    assert_eq!(of("double", "Answers within `10^-3` are accepted."), (json!({"tolerance": 0.001}), false, false));
    assert_eq!(of("integer[]", "Return any list that fits."), (json!({}), false, true));
    assert_eq!(of("integer", "If there are multiple answers, return the least."), (json!({}), false, false));
}

#[test]
fn any_jumble_of_lines_gives_constraints_that_the_example_meets() {
    const WORDS: &str = "`a` `a[i]` `a.length` g[i][0] g[i][1] g[i].length g.length s s[i] s.length n m k 0 1 2 -1 10^9 2^63 \
        <= <= <= < == == != , * + - % ( ) min( sum( | 'x' is sorted distinct tree even digits letters or in the range [1, n] é";
    let words: Vec<&str> = WORDS.split(' ').collect();
    let signature = function("a: integer[], g: integer[][], s: string, k: integer", "integer");
    let example = r#"[[1,2],[[0,1]],"x1",2]"#;
    let input = signature.parse_input(example).unwrap();
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mut line = |length| (0..length).map(|_| random.pick(&words)).collect::<Vec<_>>().join(" ");
        let lines: Vec<String> = (0..40).map(|index| line(3 + index % 3)).collect();
        let (reading, _) = reading(&signature, "", example, &lines.join(" | "));
        let written = serde_json::from_value(reading.constraints.unwrap()).unwrap();
        let constraints = judge_model::problem::Constraints::new(&signature, Some(&written)).unwrap();
        assert_eq!(constraints.violation(&input), None, "seed {seed}");
    }
}

#[test]
fn a_statement_with_too_many_names_says_what_stays_unread() {
    let names: Vec<String> = (0..1000).map(|index| format!("x{index}")).collect();
    let prose = format!("`a[i] = [{}]`", names.join(", "));
    let row = format!("[[{:?}]]", [1; 1000]);
    let (fields, _) = reading(&function("a: integer[][]", "integer"), &prose, &row, "`x63 <= 9` | `x64 <= 9`");
    assert_eq!(fields.imported.unread[0], "`x64 <= 9`");

    let signature = function(&format!("{}: integer", names.join(": integer, ")), "integer");
    let (params, _) = reading(&signature, "", &format!("{:?}", [1; 1000]), "`1 <= x0 <= 9`");
    assert_eq!(params.imported.unread, ["There are too many parameters for the constraints to be read."]);
    assert_eq!(params.constraints, None);
}
