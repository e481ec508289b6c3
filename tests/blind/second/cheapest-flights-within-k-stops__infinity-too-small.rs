// Mistake: Unreached cities cost 100000, which a real route can exceed.
// Breaks on: It fails on a route of ten flights at the top price.
impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        const UNREACHED: i32 = 100_000;
        let mut cost = vec![UNREACHED; n as usize];
        cost[src as usize] = 0;
        for _ in 0..=k {
            let before = cost.clone();
            for f in &flights {
                let to = f[1] as usize;
                cost[to] = cost[to].min(before[f[0] as usize] + f[2]);
            }
        }
        match cost[dst as usize] {
            UNREACHED => -1,
            price => price,
        }
    }
}
