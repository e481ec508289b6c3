// expect: wrong-answer
// Treats upper and lower case as one letter.

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (index, wanted) in t.bytes().enumerate().rev() {
                if letter.eq_ignore_ascii_case(&wanted) {
                    ways[index + 1] = ways[index + 1].saturating_add(ways[index]);
                }
            }
        }
        ways[t.len()]
    }
}
