// expect: wrong-answer
// Keeps a wrong guess in the range. The middle is rounded down, so it never
// gets to n, and repeats one guess until the calls run out.

impl Solution {
    pub fn guess_number(n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        loop {
            let middle = low + (high - low) / 2;
            match guess(middle) {
                0 => return middle,
                -1 => high = middle,
                _ => low = middle,
            }
        }
    }
}
