// For each sum, try every first part, with the rest either whole or broken in its best way.
// Time O(n^2), extra space O(n).

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        let mut best = vec![0; n as usize + 1];
        for sum in 2..=n {
            for first in 1..sum {
                let rest = sum - first;
                best[sum as usize] = best[sum as usize].max(first * rest.max(best[rest as usize]));
            }
        }
        best[n as usize]
    }
}
