// expect: wrong-answer
// Queues a senator again with the old turn, ahead of opponents who have not
// acted yet.

use std::collections::VecDeque;

impl Solution {
    pub fn predict_party_victory(senate: String) -> String {
        let turns = |party: char| -> VecDeque<usize> { senate.match_indices(party).map(|(turn, _)| turn).collect() };
        let (mut radiant, mut dire) = (turns('R'), turns('D'));
        while let (Some(&radiant_turn), Some(&dire_turn)) = (radiant.front(), dire.front()) {
            radiant.pop_front();
            dire.pop_front();
            if radiant_turn < dire_turn {
                radiant.push_back(radiant_turn);
            } else {
                dire.push_back(dire_turn);
            }
        }
        if dire.is_empty() { "Radiant" } else { "Dire" }.into()
    }
}
