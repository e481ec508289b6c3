// expect: wrong-answer
// Only wraps a shorter string or puts a pair beside it, which misses (())(()).

use std::collections::BTreeSet;

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut strings = BTreeSet::from([String::new()]);
        for _ in 0..n {
            strings = strings
                .iter()
                .flat_map(|text| [format!("({text})"), format!("(){text}"), format!("{text}()")])
                .collect();
        }
        strings.into_iter().collect()
    }
}
