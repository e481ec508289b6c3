// Keep one entry a slot, and step to the next slot on a collision. A removed key keeps its slot,
// with the value -1, so that searches still pass it. There are more slots than calls.
// Time O(1) a call on average, space for a fixed table.

const SLOTS: usize = 20_011;

struct MyHashMap {
    slots: Vec<Option<(i32, i32)>>,
}

impl MyHashMap {
    fn new() -> Self {
        Self { slots: vec![None; SLOTS] }
    }

    fn put(&mut self, key: i32, value: i32) {
        let slot = self.find(key);
        self.slots[slot] = Some((key, value));
    }

    fn get(&self, key: i32) -> i32 {
        self.slots[self.find(key)].map_or(-1, |(_, value)| value)
    }

    fn remove(&mut self, key: i32) {
        self.put(key, -1);
    }

    /// The slot that holds the key, or else the free one in which it belongs.
    fn find(&self, key: i32) -> usize {
        let mut slot = key as usize % SLOTS;
        while self.slots[slot].is_some_and(|(other, _)| other != key) {
            slot = (slot + 1) % SLOTS;
        }
        slot
    }
}
