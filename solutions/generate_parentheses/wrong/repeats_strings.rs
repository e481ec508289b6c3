// expect: wrong-answer
// Inserts a pair after each opening bracket and at the front, without removing repeats.

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut strings = vec![String::new()];
        for _ in 0..n {
            let mut longer = Vec::new();
            for text in &strings {
                for place in (0..=text.len()).filter(|&place| place == 0 || text[..place].ends_with('(')) {
                    longer.push(format!("{}(){}", &text[..place], &text[place..]));
                }
            }
            strings = longer;
        }
        strings
    }
}
