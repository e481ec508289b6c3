// expect: wrong-answer
// Divides by 4 once, although the theorem allows any power of it.

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        let is_square = |number: i32| number.isqrt().pow(2) == number;
        let mut reduced = n;
        if reduced % 4 == 0 {
            reduced /= 4;
        }
        if is_square(n) {
            1
        } else if (1..=n.isqrt()).any(|root| is_square(n - root * root)) {
            2
        } else if reduced % 8 == 7 {
            4
        } else {
            3
        }
    }
}
