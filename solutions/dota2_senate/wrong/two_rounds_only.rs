// expect: wrong-answer
// Plays two rounds and then counts heads, though a close contest takes more.

impl Solution {
    pub fn predict_party_victory(mut senate: String) -> String {
        let mut radiant_bans = 0;
        for _ in 0..2 {
            senate.retain(|senator| {
                let side = if senator == 'R' { 1 } else { -1 };
                let is_banned = radiant_bans * side < 0;
                radiant_bans += side;
                !is_banned
            });
        }
        if senate.matches('R').count() * 2 + usize::from(senate.starts_with('R')) > senate.len() {
            "Radiant"
        } else {
            "Dire"
        }
        .into()
    }
}
