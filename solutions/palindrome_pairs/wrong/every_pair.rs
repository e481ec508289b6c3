// expect: time-limit
// Joins and reverses every two words, which is O(n^2 k).

impl Solution {
    pub fn palindrome_pairs(words: Vec<String>) -> Vec<Vec<i32>> {
        let mut pairs = Vec::new();
        for (first, head) in (0..).zip(&words) {
            for (second, tail) in (0..).zip(&words) {
                let joined = format!("{head}{tail}");
                if first != second && joined == joined.chars().rev().collect::<String>() {
                    pairs.push(vec![first, second]);
                }
            }
        }
        pairs
    }
}
