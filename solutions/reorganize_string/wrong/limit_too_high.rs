// expect: wrong-answer
// Allows n / 2 + 1 copies, which is one too many for an even length.

impl Solution {
    pub fn reorganize_string(s: String) -> String {
        let mut groups: Vec<(usize, char)> = ('a'..='z').map(|letter| (s.matches(letter).count(), letter)).collect();
        groups.sort_unstable_by(|a, b| b.cmp(a));
        if groups[0].0 > s.len() / 2 + 1 {
            return String::new();
        }
        let letters = groups.into_iter().flat_map(|(count, letter)| std::iter::repeat_n(letter, count));
        let places = (0..s.len()).step_by(2).chain((1..s.len()).step_by(2));
        let mut arranged = vec![' '; s.len()];
        for (place, letter) in places.zip(letters) {
            arranged[place] = letter;
        }
        arranged.into_iter().collect()
    }
}
