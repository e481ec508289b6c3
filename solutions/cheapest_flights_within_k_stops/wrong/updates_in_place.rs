// expect: wrong-answer
// Reads prices from the current round, and so chains several flights in one.

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut prices = vec![i32::MAX; n as usize];
        prices[src as usize] = 0;
        for _ in 0..=k {
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                prices[to] = prices[to].min(prices[from].saturating_add(flight[2]));
            }
        }
        if prices[dst as usize] == i32::MAX { -1 } else { prices[dst as usize] }
    }
}
