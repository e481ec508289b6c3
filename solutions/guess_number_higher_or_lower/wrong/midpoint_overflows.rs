// expect: wrong-answer
// Adds the two ends, whose sum may not fit in 32 bits.

impl Solution {
    pub fn guess_number(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        loop {
            let middle = (low + high) / 2;
            match guess(middle) {
                0 => return middle,
                -1 => high = middle - 1,
                _ => low = middle + 1,
            }
        }
    }
}
