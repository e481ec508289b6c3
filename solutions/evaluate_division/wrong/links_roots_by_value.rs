// expect: wrong-answer
// Gives the link between two roots the value of the equation, which is about other variables.

use std::collections::HashMap;

impl Solution {
    pub fn calc_equation(equations: Vec<Vec<String>>, values: Vec<f64>, queries: Vec<Vec<String>>) -> Vec<f64> {
        let mut parents: HashMap<&str, (&str, f64)> = HashMap::new();
        for (pair, value) in equations.iter().zip(values) {
            let [top_root, bottom_root] = [&pair[0], &pair[1]].map(|name| find(&parents, name).0);
            parents.insert(bottom_root, (bottom_root, 1.0));
            if top_root != bottom_root {
                parents.insert(top_root, (bottom_root, value));
            }
        }
        let answer = |pair: &Vec<String>| {
            let [(top_root, top), (bottom_root, bottom)] = [&pair[0], &pair[1]].map(|name| find(&parents, name));
            if top_root == bottom_root && parents.contains_key(top_root) { top / bottom } else { -1.0 }
        };
        queries.iter().map(answer).collect()
    }
}

/// The root of `name`, and `name` divided by it.
fn find<'a>(parents: &HashMap<&'a str, (&'a str, f64)>, mut name: &'a str) -> (&'a str, f64) {
    let mut product = 1.0;
    while let Some(&(parent, ratio)) = parents.get(name).filter(|(parent, _)| *parent != name) {
        product *= ratio;
        name = parent;
    }
    (name, product)
}
