// The times arrive sorted, so keep them all and search for the start of the window.
// Time O(log n) a call, space O(n).

struct RecentCounter {
    times: Vec<i32>,
}

impl RecentCounter {
    fn new() -> Self {
        Self { times: Vec::new() }
    }

    fn ping(&mut self, t: i32) -> i32 {
        self.times.push(t);
        (self.times.len() - self.times.partition_point(|&time| time < t - 3000)) as i32
    }
}
