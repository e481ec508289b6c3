// Keep the lengths of the prefixes that the pattern so far can match, as bits of one number. Each
// unit of the pattern moves those bits along the text.
// Time O(m * n), space O(1).

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let mut lengths = 1_u32;
        let mut units = p.chars().peekable();
        while let Some(unit) = units.next() {
            let fits: u32 = s
                .char_indices()
                .filter(|&(_, letter)| unit == '.' || unit == letter)
                .map(|(index, _)| 1 << index)
                .sum();
            if units.next_if_eq(&'*').is_some() {
                for _ in 0..s.len() {
                    lengths |= (lengths & fits) << 1;
                }
            } else {
                lengths = (lengths & fits) << 1;
            }
        }
        lengths & (1 << s.len()) != 0
    }
}
