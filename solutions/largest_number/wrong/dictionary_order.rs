// expect: wrong-answer
// Sorts the texts in reverse dictionary order, which always puts a number after
// those that it begins.

impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut texts: Vec<String> = nums.iter().map(i32::to_string).collect();
        texts.sort_unstable_by(|a, b| b.cmp(a));
        if texts[0] == "0" { "0".into() } else { texts.concat() }
    }
}
