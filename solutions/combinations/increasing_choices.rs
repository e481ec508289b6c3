// Build each choice in increasing order, and never pick a number that leaves too few above it.
// Time O(k * C(n, k)), extra space O(k).

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut choices = Vec::new();
        choose(1, n, k, &mut Vec::new(), &mut choices);
        choices
    }
}

fn choose(lowest: i32, highest: i32, missing: i32, chosen: &mut Vec<i32>, choices: &mut Vec<Vec<i32>>) {
    if missing == 0 {
        choices.push(chosen.clone());
        return;
    }
    for number in lowest..=highest - missing + 1 {
        chosen.push(number);
        choose(number + 1, highest, missing - 1, chosen, choices);
        chosen.pop();
    }
}
