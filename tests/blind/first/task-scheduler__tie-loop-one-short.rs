// Mistake: The scan for tasks tied with the most frequent stops before the last of the 26 sorted counts.
// Breaks on: All 26 letters equally frequent, with a long cooldown.

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut count = [0; 26];
        for &t in &tasks {
            count[t as usize - 65] += 1;
        }
        count.sort_unstable();
        let mut i = 25;
        while i > 0 && count[i] == count[25] {
            i -= 1;
        }
        ((count[25] - 1) * (n + 1) + 25 - i as i32).max(tasks.len() as i32)
    }
}
