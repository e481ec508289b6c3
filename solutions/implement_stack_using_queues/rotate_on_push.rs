// Keep one queue in the order of popping. After a push, send every older item round to the back,
// which leaves the new one at the front.
// Time O(n) a push and O(1) for any other call, space O(n).

use std::collections::VecDeque;

struct MyStack {
    queue: VecDeque<i32>,
}

impl MyStack {
    fn new() -> Self {
        Self { queue: VecDeque::new() }
    }

    fn push(&mut self, x: i32) {
        self.queue.push_back(x);
        for _ in 1..self.queue.len() {
            let older = self.queue.pop_front().unwrap();
            self.queue.push_back(older);
        }
    }

    fn pop(&mut self) -> i32 {
        self.queue.pop_front().unwrap()
    }

    fn top(&self) -> i32 {
        self.queue[0]
    }

    fn empty(&self) -> bool {
        self.queue.is_empty()
    }
}
