// Close each bracket with an open one if possible, and else with a star. Every open bracket left
// over then needs a later star.
// Time O(n), space O(n).

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut opens, mut stars) = (Vec::new(), Vec::new());
        for (index, symbol) in s.char_indices() {
            match symbol {
                '(' => opens.push(index),
                '*' => stars.push(index),
                _ => {
                    if opens.pop().or_else(|| stars.pop()).is_none() {
                        return false;
                    }
                }
            }
        }
        opens.into_iter().rev().all(|open| stars.pop().is_some_and(|star| star > open))
    }
}
