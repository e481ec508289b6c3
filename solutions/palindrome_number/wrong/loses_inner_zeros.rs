// expect: wrong-answer
// Strips both ends and measures the rest afresh, which loses the zeros that now lead it.

impl Solution {
    pub fn is_palindrome(mut x: i32) -> bool {
        if x < 0 {
            return false;
        }
        while x >= 10 {
            let high = 10i32.pow(x.ilog10());
            if x / high != x % 10 {
                return false;
            }
            x = x % high / 10;
        }
        true
    }
}
