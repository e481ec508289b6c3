// Either skip a house and keep the best so far, or add it to the best from two houses back.
// Time O(n), space O(1).

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let (mut two_back, mut best) = (0, 0);
        for coins in nums {
            (two_back, best) = (best, best.max(two_back + coins));
        }
        best
    }
}
