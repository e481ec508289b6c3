use super::*;
use crate::inputs::{Scale, generate};
use crate::testing::{design_problem, for_each_seed, function_problem, sample_problems};
use crate::value::list_text;
use serde_json::json;

fn shaped(problem: &Problem, base: &str, name: &str) -> String {
    let base = problem.signature.parse_input(base).unwrap();
    let shape = shapes_of(problem, &base).into_iter().find(|shape| shape.name == name).unwrap();
    list_text(&shape.with_new_values(problem, &base, &mut Random::new(0)).unwrap())
}

#[test]
fn every_shape_has_the_right_types_and_meets_the_constraints() {
    for problem in sample_problems() {
        for_each_seed(3, |random| {
            let base = generate(&problem.constraints, "random", Scale::Largest, random);
            for shape in shapes_of(&problem, &base) {
                let made = [shape.with_new_values(&problem, &base, random), shape.with_same_values(&problem, &base)];
                for input in made.into_iter().flatten() {
                    assert_eq!(problem.signature.parse_input(&list_text(&input)).unwrap(), input);
                    assert_eq!(problem.constraints.violation(&input), None);
                }
            }
        });
    }
}

#[test]
fn lists_look_like_their_names_with_k_at_each_level() {
    let problem = function_problem("nums: integer[], k: integer", json!({"k": {"range": [1, "nums.length"]}}));
    for (name, input) in [
        ("sorted-least", "[[1,2,3,4,5,6],1]"),
        ("reversed-middle", "[[6,5,4,3,2,1],3]"),
        ("valley-most", "[[6,4,2,1,3,5],6]"),
        ("peak-most", "[[1,3,5,6,4,2],6]"),
        ("sawtooth-most", "[[1,3,5,2,4,6],6]"),
        ("run-then-higher-most", "[[1,1,1,1,1,6],6]"),
        ("flat-then-ramp-most", "[[1,1,1,1,2,3],6]"),
    ] {
        assert_eq!(shaped(&problem, "[[9,0,7,7,2,8],2]", name), input);
    }
}

#[test]
fn edges_become_a_path_and_trees_deep() {
    let graph = function_problem("edges: integer[][]", json!({}));
    assert_eq!(shaped(&graph, "[[[5,2],[7,7],[0,9]]]", "reversed"), "[[[2,3],[1,2],[0,1]]]");
    assert_eq!(shaped(&graph, "[[[5,2],[7,7],[0,9]]]", "hub-in"), "[[[1,0],[2,0],[3,0]]]");
    assert_eq!(shaped(&graph, "[[[5,2],[7,7]]]", "two-clusters"), "[[[-1000,-999],[999,1000]]]");
    assert_eq!(shaped(&graph, "[[[5,2]]]", "all-most"), "[[[1000,1000]]]");
    let tree = function_problem("root: TreeNode", json!({"root": {"tree": "bst"}}));
    assert_eq!(shaped(&tree, "[[2,1,3]]", "left-path"), "[[3,2,null,1]]");
    assert_eq!(shaped(&tree, "[[2,1,3]]", "zigzag"), "[[1,null,3,2]]");
}

#[test]
fn a_design_case_writes_and_then_reads_what_was_never_written() {
    let base = format!(r#"[["Store",1]{}]"#, r#",["get",0]"#.repeat(6));
    let expected = format!(r#"[["Store",20],["put",0,"aaaa"],["put",1,"aaab"]{}]"#, r#",["get",2]"#.repeat(4));
    assert_eq!(shaped(&design_problem(), &base, "put-get-misses"), expected);
}

#[test]
fn a_maze_is_one_tree_of_open_cells_from_corner_to_corner() {
    for_each_seed(50, |random| {
        let (rows, columns) = (1 + random.below(12), 1 + random.below(12));
        let paint = mazes::Paint::Plain { path: Value::Int(1), wall: Value::Int(0), start: Value::Int(1) };
        let board = maze(rows, columns, &paint, false, random);
        let cells: Vec<Vec<Value>> = board.items().iter().map(|row| row.items().to_vec()).collect();
        let regions = judge_runtime::helpers::regions(&cells, Value::Int(1));
        let [open] = &regions[..] else { panic!("{board}") };
        assert!(open.contains(&(0, 0)) && open.contains(&(rows - 1, columns - 1)));
        let doors = open.iter().flat_map(|&(row, column)| [(row + 1, column), (row, column + 1)]);
        assert_eq!(doors.filter(|cell| open.contains(cell)).count(), open.len() - 1, "{board}");
    });
}
