// Add one number at a time, inserting it at every position of every arrangement so far.
// Time and space O(n * n!).

impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut arrangements = vec![Vec::new()];
        for number in nums {
            let insertions = |row: &Vec<i32>| {
                (0..=row.len()).map(|place| [&row[..place], &[number], &row[place..]].concat()).collect::<Vec<_>>()
            };
            arrangements = arrangements.iter().flat_map(insertions).collect();
        }
        arrangements
    }
}
