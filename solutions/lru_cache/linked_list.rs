// Entries form a ring in order of use, linked by index, with slot 0 as a
// sentinel. A map finds the slot of a key, and a new key reuses the oldest
// slot.
// Time O(1) a call, space O(capacity).

use std::collections::HashMap;

#[derive(Default)]
struct Entry {
    key: i32,
    value: i32,
    older: usize,
    newer: usize,
}

struct LRUCache {
    capacity: usize,
    slots: HashMap<i32, usize>,
    entries: Vec<Entry>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, slots: HashMap::new(), entries: vec![Entry::default()] }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&slot) = self.slots.get(&key) else { return -1 };
        self.make_newest(slot);
        self.entries[slot].value
    }

    fn put(&mut self, key: i32, value: i32) {
        let slot = self.slots.get(&key).copied().unwrap_or_else(|| self.free_slot());
        self.slots.insert(key, slot);
        self.entries[slot].key = key;
        self.entries[slot].value = value;
        self.make_newest(slot);
    }

    fn free_slot(&mut self) -> usize {
        if self.slots.len() < self.capacity {
            let slot = self.entries.len();
            self.entries.push(Entry { older: slot, newer: slot, ..Entry::default() });
            return slot;
        }
        let oldest = self.entries[0].newer;
        self.slots.remove(&self.entries[oldest].key);
        oldest
    }

    fn make_newest(&mut self, slot: usize) {
        let Entry { older, newer, .. } = self.entries[slot];
        self.entries[older].newer = newer;
        self.entries[newer].older = older;
        let newest = self.entries[0].older;
        self.entries[newest].newer = slot;
        self.entries[slot].older = newest;
        self.entries[slot].newer = 0;
        self.entries[0].older = slot;
    }
}
