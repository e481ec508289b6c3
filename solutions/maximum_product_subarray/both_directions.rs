// Between two zeros, a best run touches one end or the other. So try running products from both
// sides, restarting after each zero.
// Time O(n), space O(1).

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut forward, mut backward, mut best) = (1, 1, i32::MIN);
        for (&left, &right) in nums.iter().zip(nums.iter().rev()) {
            forward = if forward == 0 { left } else { forward * left };
            backward = if backward == 0 { right } else { backward * right };
            best = best.max(forward).max(backward);
        }
        best
    }
}
