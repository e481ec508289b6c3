// expect: wrong-answer
// Treats a value that is listed twice as unlimited.

impl Solution {
    pub fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut ways: Vec<Vec<Vec<i32>>> = vec![Vec::new(); target as usize + 1];
        ways[0].push(Vec::new());
        for value in 1..=target {
            let available = candidates.iter().filter(|&&candidate| candidate == value).count();
            let step = value as usize;
            for sum in (step..ways.len()).rev() {
                for copies in 1..=if available > 1 { sum / step } else { available } {
                    for mut way in ways[sum - copies * step].clone() {
                        way.resize(way.len() + copies, value);
                        ways[sum].push(way);
                    }
                }
            }
        }
        ways.swap_remove(target as usize)
    }
}
