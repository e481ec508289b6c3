// Pick a point below the total weight, and find the first running sum beyond it.
// Time O(n) to build and O(log n) a pick, extra space O(n).

struct Solution {
    sums: Vec<usize>,
    state: u64,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        let mut sums = Vec::new();
        let mut total = 0;
        for weight in w {
            total += weight as usize;
            sums.push(total);
        }
        Self { sums, state: 0x9e37_79b9_7f4a_7c15 }
    }

    fn pick_index(&mut self) -> i32 {
        let point = self.random_below(self.sums[self.sums.len() - 1]);
        self.sums.partition_point(|&sum| sum <= point) as i32
    }

    /// Xorshift, which the standard library lacks. LeetCode also offers the crate `rand`.
    fn random_below(&mut self, count: usize) -> usize {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 7;
        self.state ^= self.state << 17;
        (self.state % count as u64) as usize
    }
}
