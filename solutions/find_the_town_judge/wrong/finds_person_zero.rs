// expect: wrong-answer
// Searches the unused slot 0 too, whose score is n - 1 in a town of one.

impl Solution {
    pub fn find_judge(n: i32, trust: Vec<Vec<i32>>) -> i32 {
        let mut scores = vec![0; n as usize + 1];
        for pair in &trust {
            scores[pair[0] as usize] -= 1;
            scores[pair[1] as usize] += 1;
        }
        (0..=n).find(|&person| scores[person as usize] == n - 1).unwrap_or(-1)
    }
}
