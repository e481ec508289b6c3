// Once both texts are sorted, the note must be a subsequence of the magazine.
// Time O(n log n + m log m), extra space O(1) besides the sort.

impl Solution {
    pub fn can_construct(ransom_note: String, magazine: String) -> bool {
        let (mut needed, mut stock) = (ransom_note.into_bytes(), magazine.into_bytes());
        needed.sort_unstable();
        stock.sort_unstable();
        let mut unread = stock.into_iter();
        needed.into_iter().all(|letter| unread.any(|other| other == letter))
    }
}
