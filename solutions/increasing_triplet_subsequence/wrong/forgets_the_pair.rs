// expect: wrong-answer
// Throws the pair away when a new least value comes, though it can still be
// completed.

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        let (mut least, mut least_second) = (i32::MAX, i32::MAX);
        for value in nums {
            if value <= least {
                if value < least {
                    least_second = i32::MAX;
                }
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
