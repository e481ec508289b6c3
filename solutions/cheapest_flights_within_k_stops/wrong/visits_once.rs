// expect: wrong-answer
// Follows only the cheapest route to each city.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut departures = vec![Vec::new(); n as usize];
        for flight in &flights {
            departures[flight[0] as usize].push((flight[1] as usize, flight[2]));
        }
        let mut fewest_flights = vec![i32::MAX; n as usize];
        let mut routes = BinaryHeap::from([Reverse((0, 0, src as usize))]);
        while let Some(Reverse((paid, taken, city))) = routes.pop() {
            if city == dst as usize {
                return paid;
            }
            if taken <= k && fewest_flights[city] == i32::MAX {
                fewest_flights[city] = taken;
                routes.extend(departures[city].iter().map(|&(next, price)| Reverse((paid + price, taken + 1, next))));
            }
        }
        -1
    }
}
