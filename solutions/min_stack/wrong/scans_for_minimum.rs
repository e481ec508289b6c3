// expect: time-limit
// Keeps only the values, and searches them all for the smallest whenever it is
// asked. That is O(n) a call, where the goal is O(1).

struct MinStack {
    values: Vec<i32>,
}

impl MinStack {
    fn new() -> Self {
        Self { values: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        self.values.push(val);
    }

    fn pop(&mut self) {
        self.values.pop();
    }

    fn top(&self) -> i32 {
        *self.values.last().unwrap()
    }

    fn get_min(&self) -> i32 {
        *self.values.iter().min().unwrap()
    }
}
