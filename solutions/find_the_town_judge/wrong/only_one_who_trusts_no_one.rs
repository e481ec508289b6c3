// expect: wrong-answer
// Picks the only person who trusts no one, without asking whether everyone trusts them.

impl Solution {
    pub fn find_judge(n: i32, trust: Vec<Vec<i32>>) -> i32 {
        let wary: Vec<i32> = (1..=n).filter(|&person| trust.iter().all(|pair| pair[0] != person)).collect();
        if wary.len() == 1 { wary[0] } else { -1 }
    }
}
