// expect: wrong-answer
// Removes the last letter by its value, which takes out its first copy.

impl Solution {
    pub fn remove_stars(s: String) -> String {
        let mut kept = String::new();
        for symbol in s.chars() {
            if symbol == '*' {
                let last = kept.chars().last().unwrap();
                kept.remove(kept.find(last).unwrap());
            } else {
                kept.push(symbol);
            }
        }
        kept
    }
}
