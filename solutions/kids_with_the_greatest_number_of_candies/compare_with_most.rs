// A child leads if its candies and the extra ones reach the greatest amount that anyone has now.
// Time O(n), extra space O(1) besides the answer.

impl Solution {
    pub fn kids_with_candies(candies: Vec<i32>, extra_candies: i32) -> Vec<bool> {
        let most = candies.iter().copied().max().unwrap_or(0);
        candies.iter().map(|&own| own + extra_candies >= most).collect()
    }
}
