// expect: wrong-answer
// Rules out a bad version in the middle, though it may be the first.

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            let middle = low + (high - low) / 2;
            if self.isBadVersion(middle) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
