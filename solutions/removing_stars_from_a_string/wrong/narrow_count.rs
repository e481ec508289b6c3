// expect: wrong-answer
// Counts the waiting stars in 16 signed bits.

impl Solution {
    pub fn remove_stars(s: String) -> String {
        let mut stars = 0i16;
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
