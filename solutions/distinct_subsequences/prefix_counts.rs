// Keep the number of ways to spell each prefix of t. Each letter of s extends the prefixes that
// want it, longest first so that it is used once. Counts that saturate never reach the answer.
// Time O(m * n), space O(n).

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (index, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    ways[index + 1] = ways[index + 1].saturating_add(ways[index]);
                }
            }
        }
        ways[t.len()]
    }
}
