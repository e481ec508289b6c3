// expect: wrong-answer
// Counts only one most frequent letter.

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = *counts.iter().max().unwrap();
        let tied = 1;
        ((most - 1) * (n + 1) + tied).max(tasks.len() as i32)
    }
}
