// expect: wrong-answer
// Does not cut off what is left behind the moved words.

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
        String::from_utf8(text).unwrap()
    }
}
