// A best sum is some square plus a best sum for the rest. Fill in the totals from 0 upwards.
// Time O(n sqrt n), extra space O(n).

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        let mut fewest = vec![0; n as usize + 1];
        for total in 1..fewest.len() {
            let rests = (1..=total.isqrt()).map(|root| fewest[total - root * root]);
            fewest[total] = 1 + rests.min().expect("the square 1 always fits");
        }
        fewest[n as usize]
    }
}
