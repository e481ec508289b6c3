// expect: wrong-answer
// Gives a child as much as a left neighbour with the same rating.

impl Solution {
    pub fn candy(ratings: Vec<i32>) -> i32 {
        let mut candies = vec![1; ratings.len()];
        for child in 1..ratings.len() {
            if ratings[child] > ratings[child - 1] {
                candies[child] = candies[child - 1] + 1;
            } else if ratings[child] == ratings[child - 1] {
                candies[child] = candies[child - 1];
            }
        }
        for child in (0..ratings.len() - 1).rev() {
            if ratings[child] > ratings[child + 1] {
                candies[child] = candies[child].max(candies[child + 1] + 1);
            }
        }
        candies.iter().sum()
    }
}
