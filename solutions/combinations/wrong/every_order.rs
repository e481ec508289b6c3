// expect: time-limit
// Builds every order of every choice, and keeps the increasing ones: k! times too much work.

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut choices = Vec::new();
        choose(1, n, k, &mut Vec::new(), &mut choices);
        choices
    }
}

fn choose(lowest: i32, highest: i32, missing: i32, chosen: &mut Vec<i32>, choices: &mut Vec<Vec<i32>>) {
    if missing == 0 {
        if chosen.is_sorted() {
            choices.push(chosen.clone());
        }
        return;
    }
    for number in lowest..=highest {
        if chosen.contains(&number) {
            continue;
        }
        chosen.push(number);
        choose(lowest, highest, missing - 1, chosen, choices);
        chosen.pop();
    }
}
