// expect: wrong-answer
// Joins two numbers in a signed 64-bit integer, which 20 digits overflow.

impl Solution {
    pub fn largest_number(nums: Vec<i32>) -> String {
        let mut texts: Vec<String> = nums.iter().map(i32::to_string).collect();
        let join = |a: &str, b: &str| {
            a.bytes().chain(b.bytes()).fold(0i64, |value, digit| value * 10 + i64::from(digit - b'0'))
        };
        for end in (1..texts.len()).rev() {
            for index in 0..end {
                if join(&texts[index], &texts[index + 1]) < join(&texts[index + 1], &texts[index]) {
                    texts.swap(index, index + 1);
                }
            }
        }
        if texts[0] == "0" { "0".into() } else { texts.concat() }
    }
}
