// expect: wrong-answer
// Counts the reachable indices of the window in a signed 16-bit number, which wraps.

impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (min_jump, max_jump) = (min_jump as usize, max_jump as usize);
        let mut reached = vec![false; s.len()];
        reached[0] = true;
        let mut sources = 0i16;
        for (index, cell) in s.bytes().enumerate().skip(1) {
            if index >= min_jump && reached[index - min_jump] {
                sources = sources.wrapping_add(1);
            }
            if index > max_jump && reached[index - max_jump - 1] {
                sources = sources.wrapping_sub(1);
            }
            reached[index] = cell == b'0' && sources > 0;
        }
        reached[s.len() - 1]
    }
}
