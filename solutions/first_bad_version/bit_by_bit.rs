// Build the number of the last good version from its highest bit down: keep a
// bit if the version that it leads to is still good. No sum can overflow.
// Time O(log n), with 31 calls at most. Space O(1).

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let mut last_good = 0;
        for bit in (0..=n.ilog2()).rev() {
            let version = last_good | (1 << bit);
            if version < n && !self.isBadVersion(version) {
                last_good = version;
            }
        }
        last_good + 1
    }
}
