// expect: wrong-answer
// Assumes that all tasks fit in the frames.

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = *counts.iter().max().unwrap();
        let tied = counts.iter().filter(|&&count| count == most).count() as i32;
        (most - 1) * (n + 1) + tied
    }
}
