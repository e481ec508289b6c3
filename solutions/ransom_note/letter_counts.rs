// Count the letters of the magazine, and spend one for each letter of the note.
// Time O(n + m), space O(1) for 26 counts.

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
            *copies -= 1;
        }
        true
    }
}
