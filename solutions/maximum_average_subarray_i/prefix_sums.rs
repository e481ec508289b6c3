// The sum of a stretch is the difference of two prefix sums that are k apart.
// Time O(n), extra space O(n).

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let mut prefix = vec![0; nums.len() + 1];
        for (index, value) in nums.iter().enumerate() {
            prefix[index + 1] = prefix[index] + value;
        }
        let best = prefix.iter().zip(&prefix[k as usize..]).map(|(before, after)| after - before).max().unwrap();
        f64::from(best) / f64::from(k)
    }
}
