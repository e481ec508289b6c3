// expect: wrong-answer
// Lets a value equal to the least serve as the second of a pair.

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        let (mut least, mut least_second) = (i32::MAX, i32::MAX);
        for value in nums {
            if value < least {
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
