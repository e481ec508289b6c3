// expect: wrong-answer
// Compares the first and the last string without sorting.

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let (least, greatest) = (&strs[0], &strs[strs.len() - 1]);
        least.chars().zip(greatest.chars()).take_while(|(a, b)| a == b).map(|(letter, _)| letter).collect()
    }
}
