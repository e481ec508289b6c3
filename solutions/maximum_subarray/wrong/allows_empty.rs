// expect: wrong-answer
// Starts from 0, as if taking nothing were allowed.

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut best, mut ending_here) = (0, 0);
        for number in nums {
            ending_here = ending_here.max(0) + number;
            best = best.max(ending_here);
        }
        best
    }
}
