// A step is reached from one of the two below it, so the counts are Fibonacci numbers.
// Time O(n), space O(1).

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let (mut below, mut here) = (0, 1);
        for _ in 0..n {
            (below, here) = (here, below + here);
        }
        here
    }
}
