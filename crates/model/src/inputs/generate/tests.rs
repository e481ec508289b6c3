use super::*;
use crate::inputs::kinds_of;
use crate::problem::Problem;
use crate::testing::{for_each_seed, function_problem, sample_problems};
use crate::value::{Board, Tree, list_text};
use serde_json::json;

const SCALES: [Scale; 5] = [Scale::UpTo(0), Scale::UpTo(3), Scale::UpTo(12), Scale::Exactly(7), Scale::Largest];

fn first_argument(problem: &Problem, kind: &str, scale: Scale, random: &mut Random) -> Value {
    generate(&problem.constraints, kind, scale, random).remove(0)
}

#[test]
fn every_kind_at_every_scale_obeys_the_constraints_and_the_types() {
    let problems = sample_problems();
    for_each_seed(20, |random| {
        for problem in &problems {
            for kind in kinds_of(problem) {
                for scale in SCALES {
                    let input = generate(&problem.constraints, kind, scale, random);
                    let text = list_text(&input);
                    assert_eq!(problem.constraints.violation(&input), None, "{kind} {scale:?} {text}");
                    assert_eq!(problem.signature.parse_input(&text).unwrap(), input);
                }
            }
        }
    });
}

#[test]
fn the_seed_alone_decides_the_input() {
    for problem in sample_problems() {
        let draw = |seed| generate(&problem.constraints, "random", Scale::UpTo(12), &mut Random::new(seed));
        for seed in 0..10 {
            assert_eq!(draw(seed), draw(seed));
        }
        assert!((1..30).any(|seed| draw(seed) != draw(0)));
    }
}

#[test]
fn a_length_follows_the_scale_as_far_as_its_bounds_allow() {
    let problem = function_problem("nums: integer[]", json!({"nums": {"length": [3, 50]}}));
    for_each_seed(50, |random| {
        let mut length = |scale| first_argument(&problem, "random", scale, random).length();
        assert!((3..=10).contains(&length(Scale::UpTo(10))));
        assert_eq!(length(Scale::Exactly(1)), 3);
        assert_eq!(length(Scale::Exactly(20)), 20);
        assert_eq!(length(Scale::Exactly(99)), 50);
        assert_eq!(length(Scale::Largest), 50);
    });
}

#[test]
fn vast_bounds_give_no_more_than_the_most_elements() {
    let vast = json!({"length": [1, "10^9"], "columns": [1, "10^9"]});
    let problem = function_problem("grid: boolean[][]", json!({"grid": vast}));
    let grid = first_argument(&problem, "constant", Scale::Largest, &mut Random::new(0));
    assert_eq!(grid.elements(), MOST_ELEMENTS);
}

#[test]
fn a_number_grows_with_the_scale_if_it_is_the_whole_input_or_bounds_a_list() {
    let n = json!({"range": [1, 1000]});
    let alone = function_problem("n: integer", json!({"n": n}));
    let as_bound = function_problem("n: integer, nums: integer[]", json!({"n": n, "nums": {"length": ["n", "n"]}}));
    for_each_seed(20, |random| {
        assert_eq!(first_argument(&alone, "random", Scale::Exactly(64), random), Value::Int(64));
        assert_eq!(first_argument(&as_bound, "random", Scale::Exactly(64), random), Value::Int(64));
        assert_eq!(first_argument(&as_bound, "random", Scale::Largest, random), Value::Int(1000));
    });
}

#[test]
fn lists_look_like_their_kinds() {
    let problem = function_problem("nums: integer[]", json!({"nums": {"range": [-100, 100]}}));
    for_each_seed(50, |random| {
        let mut numbers = |kind| -> Vec<i64> {
            let list = first_argument(&problem, kind, Scale::Exactly(20), random);
            list.items().iter().filter_map(Value::int).collect()
        };
        assert!(numbers("ascending").is_sorted());
        assert!(numbers("descending").iter().rev().is_sorted());
        assert!(numbers("constant").windows(2).all(|pair| pair[0] == pair[1]));
        assert!(numbers("extremes").iter().all(|number| [0, 1, 99, 100].contains(&number.abs())));
        assert!(std::collections::HashSet::<i64>::from_iter(numbers("duplicates")).len() <= 4);
    });
}

#[test]
fn boards_and_trees_have_the_shapes_of_their_kinds() {
    let boards = function_problem("grid: integer[][]", json!({"grid": {"columns": [1, 100]}}));
    let trees = function_problem("root: TreeNode", json!({}));
    for_each_seed(50, |random| {
        let mut draw = |problem, kind| first_argument(problem, kind, Scale::Exactly(36), random);
        assert_eq!(Board::of(&draw(&boards, "random")).unwrap().shape(), (6, 6));
        assert!(matches!(Board::of(&draw(&boards, "wide")).unwrap().shape(), (1, 36) | (2, 18) | (3, 12)));
        assert!(matches!(Board::of(&draw(&boards, "tall")).unwrap().shape(), (18, 1 | 2)));

        assert!(!draw(&trees, "balanced").items().contains(&Value::Null));
        let path = Tree::from_level_order(draw(&trees, "path").items());
        assert!(path.nodes.iter().all(|node| node.children.contains(&None)));
    });
}

#[test]
fn a_problem_gets_the_kinds_that_suit_it_and_each_once() {
    let mut problem = function_problem("n: integer", json!({}));
    problem.kinds = vec!["prime".into(), "extremes".into()];
    assert_eq!(kinds_of(&problem), ["random", "duplicates", "extremes", "prime"]);

    let problem = function_problem("root: TreeNode", json!({}));
    assert_eq!(kinds_of(&problem)[3..], ["ascending", "descending", "constant", "path", "balanced"]);
}
