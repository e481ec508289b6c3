// An index can be reached from a window of earlier ones. Slide that window along, counting the
// reachable indices in it.
// Time O(n), space O(n).

impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (min_jump, max_jump) = (min_jump as usize, max_jump as usize);
        let mut reached = vec![false; s.len()];
        reached[0] = true;
        let mut sources = 0;
        for (index, cell) in s.bytes().enumerate().skip(1) {
            if index >= min_jump && reached[index - min_jump] {
                sources += 1;
            }
            if index > max_jump && reached[index - max_jump - 1] {
                sources -= 1;
            }
            reached[index] = cell == b'0' && sources > 0;
        }
        reached[s.len() - 1]
    }
}
