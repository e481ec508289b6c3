// Kadane's algorithm: the best run that ends at an item extends the previous one only if that
// one's sum is positive.
// Time O(n), space O(1).

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut best, mut ending_here) = (i32::MIN, 0);
        for number in nums {
            ending_here = ending_here.max(0) + number;
            best = best.max(ending_here);
        }
        best
    }
}
