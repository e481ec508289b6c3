// Keep the items in the order of arrival. A pop moves all but the last to a second queue, and notes
// the last one moved as the new top.
// Time O(n) a pop and O(1) for any other call, space O(n).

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
        let popped = self.newest;
        let mut kept = VecDeque::new();
        while self.queue.len() > 1 {
            let item = self.queue.pop_front().unwrap();
            kept.push_back(item);
            self.newest = item;
        }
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
