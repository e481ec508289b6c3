// Sort all the numbers together, each labelled with its list, and slide a window that holds every
// label.
// Time O(n log n), space O(n).

impl Solution {
    pub fn smallest_range(nums: Vec<Vec<i32>>) -> Vec<i32> {
        let mut merged = Vec::new();
        for (list, numbers) in nums.iter().enumerate() {
            merged.extend(numbers.iter().map(|&number| (number, list)));
        }
        merged.sort_unstable();
        let mut counts = vec![0; nums.len()];
        let (mut missing, mut start) = (nums.len(), 0);
        let mut best = (i32::MAX, 0);
        for &(high, list) in &merged {
            if counts[list] == 0 {
                missing -= 1;
            }
            counts[list] += 1;
            while missing == 0 {
                let (low, leaving) = merged[start];
                best = best.min((high - low, low));
                counts[leaving] -= 1;
                if counts[leaving] == 0 {
                    missing += 1;
                }
                start += 1;
            }
        }
        let (width, low) = best;
        vec![low, low + width]
    }
}
