// expect: wrong-answer
// Always jumps to the farthest 0 in range.

impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (min_jump, max_jump) = (min_jump as usize, max_jump as usize);
        let (cells, mut index) = (s.as_bytes(), 0);
        while let Some(next) =
            (index + min_jump..cells.len().min(index + max_jump + 1)).rfind(|&next| cells[next] == b'0')
        {
            index = next;
        }
        index == cells.len() - 1
    }
}
