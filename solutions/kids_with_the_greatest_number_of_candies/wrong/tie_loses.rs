// expect: wrong-answer
// Demands more than the greatest amount.

impl Solution {
    pub fn kids_with_candies(candies: Vec<i32>, extra_candies: i32) -> Vec<bool> {
        let most = candies.iter().copied().max().unwrap_or(0);
        candies.iter().map(|&own| own + extra_candies > most).collect()
    }
}
