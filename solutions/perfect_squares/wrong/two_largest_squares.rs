// expect: wrong-answer
// Tries only the two largest squares that fit.

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        let mut fewest = vec![0; n as usize + 1];
        for total in 1..fewest.len() {
            let rests = (1..=total.isqrt()).rev().take(2).map(|root| fewest[total - root * root]);
            fewest[total] = 1 + rests.min().expect("the square 1 always fits");
        }
        fewest[n as usize]
    }
}
