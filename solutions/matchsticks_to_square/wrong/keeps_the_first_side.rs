// expect: wrong-answer
// Searches for one side at a time, longest sticks first, and never takes a finished side apart.

impl Solution {
    pub fn makesquare(mut matchsticks: Vec<i32>) -> bool {
        let total: i32 = matchsticks.iter().sum();
        matchsticks.sort_unstable_by(|a, b| b.cmp(a));
        total % 4 == 0 && (0..4).all(|_| take(&mut matchsticks, 0, total / 4))
    }
}

/// Removes the first group it finds that adds up to `left`.
fn take(items: &mut Vec<i32>, start: usize, left: i32) -> bool {
    if left == 0 {
        return true;
    }
    for index in start..items.len() {
        if items[index] <= left && take(items, index + 1, left - items[index]) {
            items.remove(index);
            return true;
        }
    }
    false
}
