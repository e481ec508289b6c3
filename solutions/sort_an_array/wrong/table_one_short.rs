// expect: runtime-error
// Counts in a table that has no slot for 50000.

impl Solution {
    pub fn sort_array(nums: Vec<i32>) -> Vec<i32> {
        let mut counts = vec![0; 100_000];
        for num in nums {
            counts[(num + 50_000) as usize] += 1;
        }
        (-50_000..).zip(counts).flat_map(|(num, count)| std::iter::repeat_n(num, count)).collect()
    }
}
