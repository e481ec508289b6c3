// expect: wrong-answer
// Starts as if one 0 had been read, and so loses the second of two leading zeros.

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let (mut previous, mut copies) = (Some(0), 1);
        nums.retain(|&value| {
            copies = if previous == Some(value) { copies + 1 } else { 1 };
            previous = Some(value);
            copies <= 2
        });
        nums.len() as i32
    }
}
