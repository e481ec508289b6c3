// expect: wrong-answer
// Writes one of every letter in each round, and runs out of separators too soon.

impl Solution {
    pub fn reorganize_string(s: String) -> String {
        let mut groups: Vec<(usize, char)> = ('a'..='z').map(|letter| (s.matches(letter).count(), letter)).collect();
        groups.sort_unstable_by(|a, b| b.cmp(a));
        if groups[0].0 > groups[1].0 + 1 {
            return String::new();
        }
        (0..groups[0].0)
            .flat_map(|round| groups.iter().filter(move |group| group.0 > round).map(|group| group.1))
            .collect()
    }
}
