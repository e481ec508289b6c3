// expect: time-limit
// Looks at every key for the least count, and again for the stalest key with that count.

use std::collections::HashMap;

/// The number of uses, and the time of the last.
type Rank = (u32, u32);

struct LFUCache {
    capacity: usize,
    entries: HashMap<i32, (i32, Rank)>,
    clock: u32,
}

impl LFUCache {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, entries: HashMap::new(), clock: 0 }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&(value, _)) = self.entries.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        let mut uses = 1;
        if let Some((_, rank)) = self.entries.get(&key) {
            uses = rank.0 + 1;
        } else if self.entries.len() == self.capacity {
            let fewest = self.entries.values().map(|(_, rank)| rank.0).min().unwrap();
            let rarest = self.entries.iter().filter(|(_, (_, rank))| rank.0 == fewest);
            let (&unwanted, _) = rarest.min_by_key(|(_, (_, rank))| rank.1).unwrap();
            self.entries.remove(&unwanted);
        }
        self.clock += 1;
        let rank = (uses, self.clock);
        self.entries.insert(key, (value, rank));
    }
}
