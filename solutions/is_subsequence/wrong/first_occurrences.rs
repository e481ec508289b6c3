// expect: wrong-answer
// Compares the first occurrences of the letters, although a later one may serve.

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let places: Option<Vec<usize>> = s.chars().map(|letter| t.find(letter)).collect();
        places.is_some_and(|places| places.is_sorted_by(|a, b| a < b))
    }
}
