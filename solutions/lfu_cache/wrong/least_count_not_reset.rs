// expect: wrong-answer
// Does not lower the least count to 1 when a new key arrives.

use std::collections::HashMap;

#[derive(Clone, Copy)]
struct Entry {
    value: i32,
    uses: u32,
    older: Option<i32>,
    newer: Option<i32>,
}

/// The keys at the two ends of a list.
#[derive(Default)]
struct Ends {
    oldest: Option<i32>,
    newest: Option<i32>,
}

struct LFUCache {
    capacity: usize,
    entries: HashMap<i32, Entry>,
    lists: HashMap<u32, Ends>,
    fewest: u32,
}

impl LFUCache {
    fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, entries: HashMap::new(), lists: HashMap::new(), fewest: 1 }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(entry) = self.remove(key) else { return -1 };
        self.append(key, entry.value, entry.uses + 1);
        entry.value
    }

    fn put(&mut self, key: i32, value: i32) {
        if let Some(entry) = self.remove(key) {
            self.append(key, value, entry.uses + 1);
            return;
        }
        if self.entries.len() == self.capacity {
            let ends = self.lists.get(&self.fewest).or(self.lists.get(&1)).unwrap();
            self.remove(ends.oldest.unwrap());
        }
        self.append(key, value, 1);
    }

    fn remove(&mut self, key: i32) -> Option<Entry> {
        let entry = self.entries.remove(&key)?;
        let ends = self.lists.get_mut(&entry.uses).unwrap();
        match entry.older {
            Some(older) => self.entries.get_mut(&older).unwrap().newer = entry.newer,
            None => ends.oldest = entry.newer,
        }
        match entry.newer {
            Some(newer) => self.entries.get_mut(&newer).unwrap().older = entry.older,
            None => ends.newest = entry.older,
        }
        if ends.oldest.is_none() {
            self.lists.remove(&entry.uses);
            if self.fewest == entry.uses {
                self.fewest += 1;
            }
        }
        Some(entry)
    }

    fn append(&mut self, key: i32, value: i32, uses: u32) {
        let ends = self.lists.entry(uses).or_default();
        let older = ends.newest.replace(key);
        match older {
            Some(older) => self.entries.get_mut(&older).unwrap().newer = Some(key),
            None => ends.oldest = Some(key),
        }
        self.entries.insert(key, Entry { value, uses, older, newer: None });
    }
}
