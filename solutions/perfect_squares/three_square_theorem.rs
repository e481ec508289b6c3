// Four squares always suffice (Lagrange), and only numbers of the form 4^a (8b + 7) need them all
// (Legendre). One and two squares can be tested directly.
// Time O(sqrt n), extra space O(1).

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        let is_square = |number: i32| number.isqrt().pow(2) == number;
        let mut reduced = n;
        while reduced % 4 == 0 {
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
