// expect: wrong-answer
// Pads each number with its first digit, which cannot tell 12 from 121.

impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut texts: Vec<String> = nums.iter().map(i32::to_string).collect();
        texts.sort_by_key(|text| std::cmp::Reverse(text.clone() + &text[..1].repeat(10 - text.len())));
        if texts[0] == "0" { "0".into() } else { texts.concat() }
    }
}
