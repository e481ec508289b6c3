// Queue each second that had hits, with their count, and keep a running total. Every call first
// drops the seconds that have expired.
// Amortised time O(1) a call, space for at most 300 seconds.

use std::collections::VecDeque;

struct HitCounter {
    seconds: VecDeque<(i32, i32)>,
    total: i32,
}

impl HitCounter {
    fn new() -> Self {
        Self { seconds: VecDeque::new(), total: 0 }
    }

    fn hit(&mut self, timestamp: i32) {
        self.expire(timestamp);
        match self.seconds.back_mut() {
            Some((second, hits)) if *second == timestamp => *hits += 1,
            _ => self.seconds.push_back((timestamp, 1)),
        }
        self.total += 1;
    }

    fn get_hits(&mut self, timestamp: i32) -> i32 {
        self.expire(timestamp);
        self.total
    }

    fn expire(&mut self, now: i32) {
        while let Some(&(second, hits)) = self.seconds.front() {
            if now - second < 300 {
                break;
            }
            self.total -= hits;
            self.seconds.pop_front();
        }
    }
}
