// Split the sticks into two halves of equal length, and each half into two sides. A table holds
// the length of every subset.
// Time O(3^n), extra space O(2^n).

impl Solution {
    pub fn makesquare(matchsticks: Vec<i32>) -> bool {
        let mut lengths = vec![0];
        for stick in matchsticks {
            lengths.extend_from_within(..);
            let middle = lengths.len() / 2;
            lengths[middle..].iter_mut().for_each(|length| *length += stick);
        }
        let all = lengths.len() - 1;
        if lengths[all] % 4 != 0 {
            return false;
        }
        let side = lengths[all] / 4;
        let holds_a_side = |half: usize| {
            std::iter::successors(Some(half), |&part| (part > 0).then(|| (part - 1) & half))
                .any(|part| lengths[part] == side)
        };
        (0..all).any(|half| lengths[half] == 2 * side && holds_a_side(half) && holds_a_side(all ^ half))
    }
}
