// expect: wrong-answer
// Leaves the only house out of both rows.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        Self::rob_row(&nums[..nums.len() - 1]).max(Self::rob_row(&nums[1..]))
    }

    fn rob_row(houses: &[i32]) -> i32 {
        let (mut two_back, mut best) = (0, 0);
        for coins in houses {
            (two_back, best) = (best, best.max(two_back + coins));
        }
        best
    }
}
