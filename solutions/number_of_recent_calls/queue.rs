// Queue the requests, and drop those that have expired from the front. What is left is the answer.
// Amortised time O(1) a call, space for at most 3001 requests.

use std::collections::VecDeque;

struct RecentCounter {
    times: VecDeque<i32>,
}

impl RecentCounter {
    fn new() -> Self {
        Self { times: VecDeque::new() }
    }

    fn ping(&mut self, t: i32) -> i32 {
        self.times.push_back(t);
        while self.times[0] < t - 3000 {
            self.times.pop_front();
        }
        self.times.len() as i32
    }
}
