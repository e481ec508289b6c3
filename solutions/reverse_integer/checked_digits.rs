// Move the digits over one at a time, with checked arithmetic. A negative number has negative
// remainders, so the sign needs no care.
// Time O(log x), space O(1).

impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        while x != 0 {
            match reversed.checked_mul(10).and_then(|shifted| shifted.checked_add(x % 10)) {
                Some(next) => reversed = next,
                None => return 0,
            }
            x /= 10;
        }
        reversed
    }
}
