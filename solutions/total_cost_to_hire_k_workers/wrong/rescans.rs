// expect: time-limit
// Looks through both groups in every round: O(k * candidates).

impl Solution {
    pub fn total_cost(mut costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let mut total = 0;
        for _ in 0..k {
            let size = costs.len().min(candidates as usize);
            let best =
                (0..size).chain(costs.len() - size..costs.len()).min_by_key(|&index| (costs[index], index)).unwrap();
            total += i64::from(costs.remove(best));
        }
        total
    }
}
