// expect: wrong-answer
// Makes the second pass from the left too, so a demand cannot travel up a long
// fall.

impl Solution {
    pub fn candy(ratings: Vec<i32>) -> i32 {
        let mut candies = vec![1; ratings.len()];
        for child in 1..ratings.len() {
            if ratings[child] > ratings[child - 1] {
                candies[child] = candies[child - 1] + 1;
            }
        }
        for child in 0..ratings.len() - 1 {
            if ratings[child] > ratings[child + 1] {
                candies[child] = candies[child].max(candies[child + 1] + 1);
            }
        }
        candies.iter().sum()
    }
}
