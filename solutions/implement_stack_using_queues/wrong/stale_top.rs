// expect: wrong-answer
// Remembers the last value pushed as the top, even after it is popped.

use std::collections::VecDeque;

struct MyStack {
    queue: VecDeque<i32>,
    newest: i32,
}

impl MyStack {
    fn new() -> Self {
        Self { queue: VecDeque::new(), newest: 0 }
    }

    fn push(&mut self, x: i32) {
        self.queue.push_back(x);
        self.newest = x;
    }

    fn pop(&mut self) -> i32 {
        let mut kept = VecDeque::new();
        while self.queue.len() > 1 {
            let item = self.queue.pop_front().unwrap();
            kept.push_back(item);
        }
        let popped = self.queue[0];
        self.queue = kept;
        popped
    }

    fn top(&self) -> i32 {
        self.newest
    }

    fn empty(&self) -> bool {
        self.queue.is_empty()
    }
}
