// Build the pick from its highest bit down: keep a bit unless the number that
// it leads to is too high. No sum can overflow.
// Time O(log n), with 31 calls at most. Space O(1).

impl Solution {
    pub fn guess_number(n: i32) -> i32 {
        let mut pick = 0;
        for bit in (0..=n.ilog2()).rev() {
            let number = pick | (1 << bit);
            if number <= n && guess(number) != -1 {
                pick = number;
            }
        }
        pick
    }
}
