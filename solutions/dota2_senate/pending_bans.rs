// Leave each ban pending until an opponent's turn comes, and remove that
// opponent then. One signed count holds the pending bans, and carries over
// between rounds.
// Time O(n), extra space O(1).

impl Solution {
    pub fn predict_party_victory(mut senate: String) -> String {
        let mut radiant_bans = 0;
        while senate.contains('R') && senate.contains('D') {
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
