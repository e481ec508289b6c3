// expect: wrong-answer
// Counts a run in a byte, which starts again after 256 copies.

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let (mut previous, mut copies) = (None, 0_u8);
        nums.retain(|&value| {
            copies = if previous == Some(value) { copies + 1 } else { 1 };
            previous = Some(value);
            copies <= 2
        });
        nums.len() as i32
    }
}
