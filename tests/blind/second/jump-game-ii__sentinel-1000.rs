// Mistake: Unreached places start at 1001 jumps, as if the limit on a jump also limited their number.
// Breaks on: It fails on a list that needs more than 1001 jumps.
impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let mut jumps = vec![1001; n];
        jumps[0] = 0;
        for i in 0..n {
            for j in i + 1..n.min(i + nums[i] as usize + 1) {
                jumps[j] = jumps[j].min(jumps[i] + 1);
            }
        }
        jumps[n - 1]
    }
}
