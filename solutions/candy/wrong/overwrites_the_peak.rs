// expect: wrong-answer
// Lets the second pass lower an amount that the first pass needed.

impl Solution {
    pub fn candy(ratings: Vec<i32>) -> i32 {
        let mut candies = vec![1; ratings.len()];
        for child in 1..ratings.len() {
            if ratings[child] > ratings[child - 1] {
                candies[child] = candies[child - 1] + 1;
            }
        }
        for child in (0..ratings.len() - 1).rev() {
            if ratings[child] > ratings[child + 1] {
                candies[child] = candies[child + 1] + 1;
            }
        }
        candies.iter().sum()
    }
}
