// Guess the middle of the numbers that are left.
// Time O(log n), extra space O(1).

impl Solution {
    pub fn guess_number(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        loop {
            let middle = low + (high - low) / 2;
            match guess(middle) {
                0 => return middle,
                -1 => high = middle - 1,
                _ => low = middle + 1,
            }
        }
    }
}
