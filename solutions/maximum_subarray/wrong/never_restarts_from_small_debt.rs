// expect: wrong-answer
// Drops the run only when its sum is below -1.

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut best, mut ending_here) = (i32::MIN, 0);
        for number in nums {
            ending_here = if ending_here < -1 { number } else { ending_here + number };
            best = best.max(ending_here);
        }
        best
    }
}
