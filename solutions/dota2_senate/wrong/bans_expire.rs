// expect: wrong-answer
// Forgets the bans that are still pending at the end of a round.

impl Solution {
    pub fn predict_party_victory(mut senate: String) -> String {
        let mut radiant_bans;
        while senate.contains('R') && senate.contains('D') {
            radiant_bans = 0;
            senate.retain(|senator| {
                let side = if senator == 'R' { 1 } else { -1 };
                let is_banned = radiant_bans * side < 0;
                radiant_bans += side;
                !is_banned
            });
        }
        if senate.starts_with('R') { "Radiant" } else { "Dire" }.into()
    }
}
