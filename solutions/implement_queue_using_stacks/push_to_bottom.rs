// Keep the oldest item on top. A push lifts everything onto a spare stack, lays the new item at the
// bottom and puts the rest back.
// Time O(n) a push and O(1) for any other call, space O(n).

struct MyQueue {
    stack: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self {
        Self { stack: Vec::new() }
    }

    fn push(&mut self, x: i32) {
        let mut spare = Vec::new();
        while let Some(item) = self.stack.pop() {
            spare.push(item);
        }
        self.stack.push(x);
        while let Some(item) = spare.pop() {
            self.stack.push(item);
        }
    }

    fn pop(&mut self) -> i32 {
        self.stack.pop().unwrap()
    }

    fn peek(&self) -> i32 {
        *self.stack.last().unwrap()
    }

    fn empty(&self) -> bool {
        self.stack.is_empty()
    }
}
