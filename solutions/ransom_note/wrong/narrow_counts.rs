// expect: wrong-answer
// Counts in 16 bits, although one letter may occur 100,000 times.

impl Solution {
    pub fn can_construct(ransom_note: String, magazine: String) -> bool {
        let mut stock = [0_u16; 26];
        for letter in magazine.bytes() {
            stock[usize::from(letter - b'a')] += 1;
        }
        for letter in ransom_note.bytes() {
            let copies = &mut stock[usize::from(letter - b'a')];
            if *copies == 0 {
                return false;
            }
            *copies -= 1;
        }
        true
    }
}
