// expect: wrong-answer
// Breaks the circle only by dropping the last house.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        if let [only] = nums[..] {
            return only;
        }
        Self::rob_row(&nums[..nums.len() - 1])
    }

    fn rob_row(houses: &[i32]) -> i32 {
        let (mut two_back, mut best) = (0, 0);
        for coins in houses {
            (two_back, best) = (best, best.max(two_back + coins));
        }
        best
    }
}
