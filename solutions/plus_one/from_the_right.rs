// Nines at the end turn into zeros, and the first other digit goes up. If there is none, a 1 goes
// in front.
// Time O(n), extra space O(1).

impl Solution {
    pub fn plus_one(mut digits: Vec<i32>) -> Vec<i32> {
        for digit in digits.iter_mut().rev() {
            if *digit < 9 {
                *digit += 1;
                return digits;
            }
            *digit = 0;
        }
        digits.insert(0, 1);
        digits
    }
}
