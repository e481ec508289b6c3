// Keep the combinations for every sum, and admit one value at a time, in each number of copies
// that the list allows.
// Time and space proportional to the size of all those combinations.

impl Solution {
    pub fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let mut ways: Vec<Vec<Vec<i32>>> = vec![Vec::new(); target as usize + 1];
        ways[0].push(Vec::new());
        for value in 1..=target {
            let available = candidates.iter().filter(|&&candidate| candidate == value).count();
            let step = value as usize;
            for sum in (step..ways.len()).rev() {
                for copies in 1..=available.min(sum / step) {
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
