// expect: wrong-answer
// Takes one off the total for an expired second, however many hits it had.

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
        while let Some(&(second, _)) = self.seconds.front() {
            if now - second < 300 {
                break;
            }
            self.total -= 1;
            self.seconds.pop_front();
        }
    }
}
