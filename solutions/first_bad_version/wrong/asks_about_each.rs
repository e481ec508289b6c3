// expect: wrong-answer
// Asks about every version in turn, which takes too many calls.

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        (1..n).find(|&version| self.isBadVersion(version)).unwrap_or(n)
    }
}
