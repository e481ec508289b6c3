// expect: wrong-answer
// Bans the first opponent in the list, who may already have acted in this
// round.

impl Solution {
    pub fn predict_party_victory(senate: String) -> String {
        let mut senators: Vec<char> = senate.chars().collect();
        let mut turn = 0;
        while let Some(target) = senators.iter().position(|&other| other != senators[turn]) {
            senators.remove(target);
            turn = (turn + usize::from(target > turn)) % senators.len();
        }
        if senators[0] == 'R' { "Radiant" } else { "Dire" }.into()
    }
}
