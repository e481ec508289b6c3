// expect: wrong-answer
// Compares each child only with those before it.

impl Solution {
    pub fn kids_with_candies(candies: Vec<i32>, extra_candies: i32) -> Vec<bool> {
        let mut most = 0;
        candies
            .iter()
            .map(|&own| {
                most = most.max(own);
                own + extra_candies >= most
            })
            .collect()
    }
}
