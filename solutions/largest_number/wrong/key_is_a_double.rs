// expect: wrong-answer
// Sorts by the endless decimal 0.aaa... as a double, though two of them can
// agree for more digits than a double holds.

impl Solution {
    pub fn largest_number(mut nums: Vec<i32>) -> String {
        let key = |value: i32| f64::from(value) / (10f64.powi(value.to_string().len() as i32) - 1.0);
        nums.sort_by(|&a, &b| key(b).total_cmp(&key(a)));
        if nums[0] == 0 { "0".into() } else { nums.iter().map(i32::to_string).collect() }
    }
}
