// expect: wrong-answer
// Counts uses in 16 bits.

use std::collections::{BTreeMap, HashMap};

/// The number of uses, and the time of the last.
type Rank = (u16, u32);

struct LFUCache {
    capacity: usize,
    entries: HashMap<i32, (i32, Rank)>,
    order: BTreeMap<Rank, i32>,
    clock: u32,
}

impl LFUCache {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, entries: HashMap::new(), order: BTreeMap::new(), clock: 0 }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&(value, _)) = self.entries.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        let mut uses = 1;
        if let Some((_, rank)) = self.entries.get(&key) {
            self.order.remove(rank);
            uses = rank.0.wrapping_add(1);
        } else if self.entries.len() == self.capacity {
            let (_, unwanted) = self.order.pop_first().unwrap();
            self.entries.remove(&unwanted);
        }
        self.clock += 1;
        let rank = (uses, self.clock);
        self.entries.insert(key, (value, rank));
        self.order.insert(rank, key);
    }
}
