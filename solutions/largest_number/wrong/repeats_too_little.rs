// expect: wrong-answer
// Repeats each number to ten digits, though two can first differ later than
// that.

impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut texts: Vec<String> = nums.iter().map(i32::to_string).collect();
        texts.sort_by_key(|text| std::cmp::Reverse(text.repeat(10)[..10].to_string()));
        if texts[0] == "0" { "0".into() } else { texts.concat() }
    }
}
