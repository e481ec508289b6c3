// The most frequent letter sets out frames of n + 1 slots, and each letter as
// frequent adds a slot at the end. With more tasks than that, none idles.
// Time O(t) for t tasks, extra space O(1).

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = *counts.iter().max().unwrap();
        let tied = counts.iter().filter(|&&count| count == most).count() as i32;
        ((most - 1) * (n + 1) + tied).max(tasks.len() as i32)
    }
}
