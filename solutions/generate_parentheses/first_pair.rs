// Every balanced string is (A)B for just one choice of balanced A and B, so
// build the lists for 0, 1, 2 and more pairs from the shorter ones.
// Time and space O(n) for each string returned.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut by_pairs = vec![vec![String::new()]];
        for pairs in 1..=n as usize {
            let mut strings = Vec::new();
            for inside in 0..pairs {
                for inner in &by_pairs[inside] {
                    strings.extend(by_pairs[pairs - 1 - inside].iter().map(|rest| format!("({inner}){rest}")));
                }
            }
            by_pairs.push(strings);
        }
        by_pairs.pop().unwrap()
    }
}
