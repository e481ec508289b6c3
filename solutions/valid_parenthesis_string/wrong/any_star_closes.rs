// expect: wrong-answer
// Lets a star close a bracket that comes after it.

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut opens, mut stars) = (Vec::new(), Vec::new());
        for (index, symbol) in s.char_indices() {
            match symbol {
                '(' => opens.push(index),
                '*' => stars.push(index),
                _ => {
                    if opens.pop().or_else(|| stars.pop()).is_none() {
                        return false;
                    }
                }
            }
        }
        opens.len() <= stars.len()
    }
}
