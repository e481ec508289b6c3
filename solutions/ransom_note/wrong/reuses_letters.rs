// expect: wrong-answer
// Asks only whether each letter occurs, and not how often.

impl Solution {
    pub fn can_construct(ransom_note: String, magazine: String) -> bool {
        let mut stock = [0_u32; 26];
        for letter in magazine.bytes() {
            stock[usize::from(letter - b'a')] += 1;
        }
        for letter in ransom_note.bytes() {
            let copies = &mut stock[usize::from(letter - b'a')];
            if *copies == 0 {
                return false;
            }
        }
        true
    }
}
