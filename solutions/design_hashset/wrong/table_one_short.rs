// expect: runtime-error
// Has room for a million keys, and there are a million and one.

struct MyHashSet {
    words: Vec<u64>,
}

impl MyHashSet {
    fn new() -> Self {
        Self { words: vec![0; 1_000_000 / 64] }
    }

    fn add(&mut self, key: i32) {
        self.words[key as usize / 64] |= 1 << (key % 64);
    }

    fn remove(&mut self, key: i32) {
        self.words[key as usize / 64] &= !(1 << (key % 64));
    }

    fn contains(&self, key: i32) -> bool {
        self.words[key as usize / 64] & (1 << (key % 64)) != 0
    }
}
