// Push onto one stack and pop from another. When the second runs out, pour the first into it, which
// brings the oldest item to the top.
// Amortised time O(1) a call, space O(n).

struct MyQueue {
    inbox: Vec<i32>,
    outbox: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self {
        Self { inbox: Vec::new(), outbox: Vec::new() }
    }

    fn push(&mut self, x: i32) {
        self.inbox.push(x);
    }

    fn pop(&mut self) -> i32 {
        self.refill();
        self.outbox.pop().unwrap()
    }

    fn peek(&mut self) -> i32 {
        self.refill();
        *self.outbox.last().unwrap()
    }

    fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }

    fn refill(&mut self) {
        if self.outbox.is_empty() {
            while let Some(item) = self.inbox.pop() {
                self.outbox.push(item);
            }
        }
    }
}
