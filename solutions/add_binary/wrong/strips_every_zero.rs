// expect: wrong-answer
// Strips leading zeros from the sum, even when 0 is all of it.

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
        while bits.pop_if(|top| *top == '0').is_some() {}
        bits.into_iter().rev().collect()
    }
}
