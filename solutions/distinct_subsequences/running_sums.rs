// Take the letters of t in turn. The ways that end at a matching position are the sum of the ways
// that ended before it. Arithmetic wraps, which is exact because the answer fits.
// Time O(m * n), space O(m).

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut within = vec![1_u32; s.len() + 1];
        for wanted in t.bytes() {
            let mut next = vec![0_u32; s.len() + 1];
            for (index, letter) in s.bytes().enumerate() {
                next[index + 1] = next[index].wrapping_add(if letter == wanted { within[index] } else { 0 });
            }
            within = next;
        }
        within[s.len()] as i32
    }
}
