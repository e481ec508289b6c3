// expect: time-limit
// Goes through the whole history of the key for every get.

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
        let count = entries
            .iter()
            .take_while(|&&(time, _)| time <= timestamp)
            .map(|(_, value)| value.clone())
            .collect::<Vec<_>>()
            .len();
        entries[..count].last().map(|(_, value)| value.clone()).unwrap_or_default()
    }
}
