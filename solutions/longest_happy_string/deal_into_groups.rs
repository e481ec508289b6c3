// Make as many groups as the commonest letter needs in pairs. Deal the other letters out behind
// them in turn; there are enough to part the groups, and never three alike for one group.
// Time and space O(a + b + c).

impl Solution {
    pub fn longest_diverse_string(a: i32, b: i32, c: i32) -> String {
        let mut supplies = [(a as usize, "a"), (b as usize, "b"), (c as usize, "c")];
        supplies.sort_unstable();
        let [(least, rare), (middle, second), (most, common)] = supplies;
        let most = most.min(2 * (least + middle + 1));
        let mut groups: Vec<String> = (0..most).step_by(2).map(|used| common.repeat((most - used).min(2))).collect();
        let count = groups.len();
        for turn in 0..middle + least {
            groups[turn % count] += if turn < middle { second } else { rare };
        }
        groups.concat()
    }
}
