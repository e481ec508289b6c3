// expect: wrong-answer
// Counts every copy of a character together, and not run by run.

impl Solution {
    pub fn compress(chars: &mut Vec<char>) -> i32 {
        let mut short = Vec::new();
        for (index, character) in chars.iter().enumerate() {
            if !chars[..index].contains(character) {
                let copies = chars.iter().filter(|&other| other == character).count();
                short.push(*character);
                if copies > 1 {
                    short.extend(copies.to_string().chars());
                }
            }
        }
        *chars = short;
        chars.len() as i32
    }
}
