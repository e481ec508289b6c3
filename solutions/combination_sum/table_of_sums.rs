// Keep the combinations for every sum up to the target, and admit one candidate at a time.
// Time and space proportional to the size of all those combinations.

impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let target = target as usize;
        let mut ways: Vec<Vec<Vec<i32>>> = vec![Vec::new(); target + 1];
        ways[0].push(Vec::new());
        for candidate in candidates {
            for sum in candidate as usize..=target {
                for mut way in ways[sum - candidate as usize].clone() {
                    way.push(candidate);
                    ways[sum].push(way);
                }
            }
        }
        ways.swap_remove(target)
    }
}
