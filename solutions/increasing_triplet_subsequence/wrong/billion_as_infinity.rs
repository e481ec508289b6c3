// expect: wrong-answer
// Starts from 10^9, which the values may exceed.

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        let (mut least, mut least_second) = (1_000_000_000, 1_000_000_000);
        for value in nums {
            if value <= least {
                least = value;
            } else if value <= least_second {
                least_second = value;
            } else {
                return true;
            }
        }
        false
    }
}
