// Keep a range that holds the answer, and ask about its middle.
// Time O(log n), extra space O(1).

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            let middle = low + (high - low) / 2;
            if self.isBadVersion(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
