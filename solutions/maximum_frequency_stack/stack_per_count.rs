// The k-th copy of a value goes on the k-th stack. The top of the last stack is then the newest of
// the commonest values.
// Time O(1) a call, space O(n).

use std::collections::HashMap;

struct FreqStack {
    counts: HashMap<i32, usize>,
    levels: Vec<Vec<i32>>,
}

impl FreqStack {
    fn new() -> Self {
        Self { counts: HashMap::new(), levels: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        let count = self.counts.entry(val).or_insert(0);
        if *count == self.levels.len() {
            self.levels.push(Vec::new());
        }
        self.levels[*count].push(val);
        *count += 1;
    }

    fn pop(&mut self) -> i32 {
        let val = self.levels.last_mut().and_then(Vec::pop).unwrap();
        self.levels.pop_if(|level| level.is_empty());
        *self.counts.get_mut(&val).unwrap() -= 1;
        val
    }
}
