// A key's remainder by a prime picks one of many short lists, and only that list is searched.
// Time O(1 + n / b) a call on average for n keys in b buckets, space O(n + b).

const BUCKETS: usize = 2003;

struct MyHashSet {
    buckets: Vec<Vec<i32>>,
}

impl MyHashSet {
    fn new() -> Self {
        Self { buckets: vec![Vec::new(); BUCKETS] }
    }

    fn add(&mut self, key: i32) {
        if !self.contains(key) {
            self.buckets[key as usize % BUCKETS].push(key);
        }
    }

    fn remove(&mut self, key: i32) {
        let bucket = &mut self.buckets[key as usize % BUCKETS];
        if let Some(place) = bucket.iter().position(|&other| other == key) {
            bucket.swap_remove(place);
        }
    }

    fn contains(&self, key: i32) -> bool {
        self.buckets[key as usize % BUCKETS].contains(&key)
    }
}
