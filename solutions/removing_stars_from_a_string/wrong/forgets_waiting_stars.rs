// expect: wrong-answer
// Starts the count afresh at each run of stars, and forgets those that still
// wait.

impl Solution {
    pub fn remove_stars(s: String) -> String {
        let (mut stars, mut in_run) = (0, false);
        let mut kept = Vec::new();
        for symbol in s.chars().rev() {
            match symbol {
                '*' => stars = if in_run { stars + 1 } else { 1 },
                _ if stars > 0 => stars -= 1,
                letter => kept.push(letter),
            }
            in_run = symbol == '*';
        }
        kept.into_iter().rev().collect()
    }
}
