// expect: runtime-error
// Sets the entry for two steps even when there is only one.

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let n = n as usize;
        let mut ways = vec![1; n + 1];
        ways[2] = 2;
        for step in 3..=n {
            ways[step] = ways[step - 1] + ways[step - 2];
        }
        ways[n]
    }
}
