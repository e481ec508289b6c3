// expect: wrong-answer
// Gives the win to the larger party, or at a tie to the one that starts.

impl Solution {
    pub fn predict_party_victory(senate: String) -> String {
        let radiant = senate.matches('R').count() * 2 + usize::from(senate.starts_with('R'));
        let dire = senate.matches('D').count() * 2 + usize::from(senate.starts_with('D'));
        if radiant > dire { "Radiant" } else { "Dire" }.into()
    }
}
