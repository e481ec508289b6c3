// expect: wrong-answer
// Takes the letters in the order of the magazine.

impl Solution {
    pub fn can_construct(ransom_note: String, magazine: String) -> bool {
        let mut unread = magazine.bytes();
        ransom_note.bytes().all(|letter| unread.any(|other| other == letter))
    }
}
