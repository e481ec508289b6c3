// Score a point for being trusted, and lose one for trusting. Only a judge reaches n - 1.
// Time O(n + t) for t pairs, extra space O(n).

impl Solution {
    pub fn find_judge(n: i32, trust: Vec<Vec<i32>>) -> i32 {
        let mut scores = vec![0; n as usize + 1];
        for pair in &trust {
            scores[pair[0] as usize] -= 1;
            scores[pair[1] as usize] += 1;
        }
        (1..=n).find(|&person| scores[person as usize] == n - 1).unwrap_or(-1)
    }
}
