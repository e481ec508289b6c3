// Reversing the whole text puts the words in order, but spells them backwards. Move each word left
// over the spare spaces, and reverse it again.
// Time O(n), extra space O(1).

impl Solution {
    pub fn reverse_words(s: String) -> String {
        let mut text = s.into_bytes();
        text.reverse();
        let (mut read, mut write) = (0, 0);
        while read < text.len() {
            if text[read] == b' ' {
                read += 1;
                continue;
            }
            if write > 0 {
                text[write] = b' ';
                write += 1;
            }
            let start = write;
            while read < text.len() && text[read] != b' ' {
                text[write] = text[read];
                read += 1;
                write += 1;
            }
            text[start..write].reverse();
        }
        text.truncate(write);
        String::from_utf8(text).unwrap()
    }
}
