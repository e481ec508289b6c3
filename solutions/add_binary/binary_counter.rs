// Treat a as a binary counter, and add each 1 of b at its own place. A carry clears ones, of which
// each addition sets only one, so the carries are linear in all.
// Time O(n), space O(n).

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let mut bits: Vec<char> = a.chars().rev().collect();
        bits.resize(a.len().max(b.len()) + 1, '0');
        for (mut place, _) in b.chars().rev().enumerate().filter(|&(_, digit)| digit == '1') {
            while bits[place] == '1' {
                bits[place] = '0';
                place += 1;
            }
            bits[place] = '1';
        }
        bits.pop_if(|top| *top == '0');
        bits.into_iter().rev().collect()
    }
}
