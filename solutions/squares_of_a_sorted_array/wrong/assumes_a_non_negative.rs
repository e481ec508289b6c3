// expect: wrong-answer
// Merges outward from the first value that is not negative, and starts at 0 if there is none.

impl Solution {
    pub fn sorted_squares(nums: Vec<i32>) -> Vec<i32> {
        let split = nums.iter().position(|&value| value >= 0).unwrap_or(0);
        let mut falling = nums[..split].iter().rev().map(|value| value * value).peekable();
        let mut squares = Vec::new();
        for value in &nums[split..] {
            while let Some(square) = falling.next_if(|&square| square < value * value) {
                squares.push(square);
            }
            squares.push(value * value);
        }
        squares.extend(falling);
        squares
    }
}
