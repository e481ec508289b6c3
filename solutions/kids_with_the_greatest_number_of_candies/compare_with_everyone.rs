// Compare each child with all the others.
// Time O(n^2), extra space O(1) besides the answer.

impl Solution {
    pub fn kids_with_candies(candies: Vec<i32>, extra_candies: i32) -> Vec<bool> {
        candies.iter().map(|&own| candies.iter().all(|&other| other - own <= extra_candies)).collect()
    }
}
