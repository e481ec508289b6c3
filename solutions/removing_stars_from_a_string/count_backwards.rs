// Read from the end and count the stars that have not acted. A letter stays
// only if there is none.
// Time O(n), space O(n) for the answer.

impl Solution {
    pub fn remove_stars(s: String) -> String {
        let mut stars = 0;
        let mut kept = Vec::new();
        for symbol in s.chars().rev() {
            match symbol {
                '*' => stars += 1,
                _ if stars > 0 => stars -= 1,
                letter => kept.push(letter),
            }
        }
        kept.into_iter().rev().collect()
    }
}
