// A second stack holds each value that was a minimum when it was pushed, ties
// included.
// Time O(1) a call, space O(n).

struct MinStack {
    values: Vec<i32>,
    minima: Vec<i32>,
}

impl MinStack {
    fn new() -> Self {
        Self { values: Vec::new(), minima: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        self.values.push(val);
        if self.minima.last().is_none_or(|&least| val <= least) {
            self.minima.push(val);
        }
    }

    fn pop(&mut self) {
        if self.values.pop() == self.minima.last().copied() {
            self.minima.pop();
        }
    }

    fn top(&self) -> i32 {
        *self.values.last().unwrap()
    }

    fn get_min(&self) -> i32 {
        *self.minima.last().unwrap()
    }
}
