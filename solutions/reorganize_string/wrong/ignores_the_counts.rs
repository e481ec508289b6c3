// expect: wrong-answer
// Deals the letters from z down to a, so the commonest may wrap round to meet itself.

impl Solution {
    pub fn reorganize_string(s: String) -> String {
        let mut groups: Vec<(usize, char)> = ('a'..='z').map(|letter| (s.matches(letter).count(), letter)).collect();
        groups.reverse();
        if groups.iter().max().unwrap().0 > s.len().div_ceil(2) {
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
