// Keep one map ordered by key and then time. The answer is the last entry of a range.
// Time O(log n) a call, space O(n).

use std::collections::BTreeMap;

#[derive(Default)]
struct TimeMap {
    history: BTreeMap<(String, i32), String>,
}

impl TimeMap {
    fn new() -> Self {
        Self::default()
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.history.insert((key, timestamp), value);
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let mut so_far = self.history.range((key.clone(), 0)..=(key, timestamp));
        so_far.next_back().map(|(_, value)| value.clone()).unwrap_or_default()
    }
}
