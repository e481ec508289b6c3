// expect: time-limit
// Marks stops but not buses, so it reads a route again from each of its stops.

use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn num_buses_to_destination(routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        let mut buses_at: HashMap<i32, Vec<usize>> = HashMap::new();
        for (bus, route) in routes.iter().enumerate() {
            for &stop in route {
                buses_at.entry(stop).or_default().push(bus);
            }
        }
        let mut seen = HashSet::from([source]);
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((stop, rides)) = queue.pop_front() {
            if stop == target {
                return rides;
            }
            for &bus in buses_at.get(&stop).into_iter().flatten() {
                for &next in &routes[bus] {
                    if seen.insert(next) {
                        queue.push_back((next, rides + 1));
                    }
                }
            }
        }
        -1
    }
}
