// expect: wrong-answer
// Lets one letter of s fill several places of t.

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (index, wanted) in t.bytes().enumerate() {
                if letter == wanted {
                    ways[index + 1] = ways[index + 1].saturating_add(ways[index]);
                }
            }
        }
        ways[t.len()]
    }
}
