// Store each value with the minimum of the stack up to it.
// Time O(1) a call, space O(n).

struct MinStack {
    items: Vec<(i32, i32)>,
}

impl MinStack {
    fn new() -> Self {
        Self { items: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        let least = self.items.last().map_or(val, |&(_, least)| least.min(val));
        self.items.push((val, least));
    }

    fn pop(&mut self) {
        self.items.pop();
    }

    fn top(&self) -> i32 {
        self.items.last().unwrap().0
    }

    fn get_min(&self) -> i32 {
        self.items.last().unwrap().1
    }
}
