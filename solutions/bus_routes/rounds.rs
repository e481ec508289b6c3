// Keep the stops reached so far. Each round takes every unused bus that serves one of them, and
// adds its stops.
// Time O(b n) for b buses and n stops on all the routes, extra space O(m) for stop numbers up to
// m.

impl Solution {
    pub fn num_buses_to_destination(mut routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        let highest = routes.iter().flatten().fold(source.max(target), |highest, &stop| highest.max(stop));
        let mut reached = vec![false; highest as usize + 1];
        reached[source as usize] = true;
        let mut rides = 0;
        while !reached[target as usize] {
            let taken: Vec<_> =
                routes.extract_if(.., |route| route.iter().any(|&stop| reached[stop as usize])).collect();
            if taken.is_empty() {
                return -1;
            }
            for stop in taken.into_iter().flatten() {
                reached[stop as usize] = true;
            }
            rides += 1;
        }
        rides
    }
}
