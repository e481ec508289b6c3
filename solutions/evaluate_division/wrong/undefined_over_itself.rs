// expect: wrong-answer
// Answers 1 for any variable divided by itself, even an undefined one.

use std::collections::{HashMap, HashSet};

type Graph<'a> = HashMap<&'a str, Vec<(&'a str, f64)>>;

impl Solution {
    pub fn calc_equation(equations: Vec<Vec<String>>, values: Vec<f64>, queries: Vec<Vec<String>>) -> Vec<f64> {
        let mut graph = Graph::new();
        for (pair, value) in equations.iter().zip(values) {
            graph.entry(&pair[0]).or_default().push((&pair[1], value));
            graph.entry(&pair[1]).or_default().push((&pair[0], 1.0 / value));
        }
        queries.iter().map(|pair| divide(&graph, &pair[0], &pair[1], &mut HashSet::new()).unwrap_or(-1.0)).collect()
    }
}

fn divide<'a>(graph: &Graph<'a>, top: &'a str, bottom: &str, seen: &mut HashSet<&'a str>) -> Option<f64> {
    if top == bottom {
        return Some(1.0);
    }
    if !seen.insert(top) {
        return None;
    }
    graph.get(top)?.iter().find_map(|&(next, ratio)| Some(ratio * divide(graph, next, bottom, seen)?))
}
