// Stamp each key with the time of its last use. An ordered map from time to key
// has the key to remove at its front.
// Time O(log capacity) a call, space O(capacity).

use std::collections::{BTreeMap, HashMap};

struct LRUCache {
    capacity: usize,
    clock: u64,
    entries: HashMap<i32, (i32, u64)>,
    by_time: BTreeMap<u64, i32>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, clock: 0, entries: HashMap::new(), by_time: BTreeMap::new() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&(value, _)) = self.entries.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        self.clock += 1;
        if let Some((_, last_use)) = self.entries.insert(key, (value, self.clock)) {
            self.by_time.remove(&last_use);
        }
        self.by_time.insert(self.clock, key);
        if self.entries.len() > self.capacity {
            let (_, oldest) = self.by_time.pop_first().unwrap();
            self.entries.remove(&oldest);
        }
    }
}
