// expect: time-limit
// Searches the whole list for 1, then for 2 and so on, which is O(n^2).

impl Solution {
    pub fn first_missing_positive(nums: Vec<i32>) -> i32 {
        let mut wanted = 1;
        while nums.iter().position(|&value| value == wanted).is_some() {
            wanted += 1;
        }
        wanted
    }
}
