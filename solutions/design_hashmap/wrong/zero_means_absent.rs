// expect: wrong-answer
// Takes a value of 0 for a missing one.

const BUCKETS: usize = 2003;

struct MyHashMap {
    buckets: Vec<Vec<(i32, i32)>>,
}

impl MyHashMap {
    fn new() -> Self {
        Self { buckets: vec![Vec::new(); BUCKETS] }
    }

    fn put(&mut self, key: i32, value: i32) {
        self.remove(key);
        self.buckets[key as usize % BUCKETS].push((key, value));
    }

    fn get(&self, key: i32) -> i32 {
        self.buckets[key as usize % BUCKETS]
            .iter()
            .find(|&&(other, _)| other == key)
            .filter(|&&(_, value)| value != 0)
            .map_or(-1, |&(_, value)| value)
    }

    fn remove(&mut self, key: i32) {
        self.buckets[key as usize % BUCKETS].retain(|&(other, _)| other != key);
    }
}
