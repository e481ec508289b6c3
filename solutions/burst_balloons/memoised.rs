// Solve a stretch by choosing its last balloon, whose neighbours by then are those just outside
// the stretch. Remember the result of each stretch.
// Time O(n^3), space O(n^2).

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let mut known = vec![vec![None; nums.len() + 1]; nums.len()];
        Self::clear(&nums, 0, nums.len(), &mut known)
    }

    fn clear(nums: &[i32], start: usize, end: usize, known: &mut [Vec<Option<i32>>]) -> i32 {
        if start == end {
            return 0;
        }
        if let Some(coins) = known[start][end] {
            return coins;
        }
        let outside = nums[..start].last().unwrap_or(&1) * nums.get(end).unwrap_or(&1);
        let mut best = 0;
        for last in start..end {
            let sides = Self::clear(nums, start, last, known) + Self::clear(nums, last + 1, end, known);
            best = best.max(sides + outside * nums[last]);
        }
        known[start][end] = Some(best);
        best
    }
}
