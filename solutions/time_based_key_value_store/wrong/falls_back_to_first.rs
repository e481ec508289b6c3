// expect: wrong-answer
// Returns the first value for a time before it was set.

use std::collections::HashMap;

#[derive(Default)]
struct TimeMap {
    history: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    fn new() -> Self {
        Self::default()
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.history.entry(key).or_default().push((timestamp, value));
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let Some(entries) = self.history.get(&key) else { return String::new() };
        let count = entries.partition_point(|&(time, _)| time <= timestamp);
        entries[..count.max(1)].last().map(|(_, value)| value.clone()).unwrap_or_default()
    }
}
