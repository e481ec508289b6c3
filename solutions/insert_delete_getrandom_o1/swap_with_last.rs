// The members lie in an array, and a map holds the index of each. The last member
// fills the hole that a removed one leaves.
// Time O(1) a call on average, extra space O(n).

use std::collections::HashMap;

struct RandomizedSet {
    members: Vec<i32>,
    indices: HashMap<i32, usize>,
    state: u64,
}

impl RandomizedSet {
    fn new() -> Self {
        Self { members: Vec::new(), indices: HashMap::new(), state: 0x9e37_79b9_7f4a_7c15 }
    }

    fn insert(&mut self, val: i32) -> bool {
        if self.indices.contains_key(&val) {
            return false;
        }
        self.indices.insert(val, self.members.len());
        self.members.push(val);
        true
    }

    fn remove(&mut self, val: i32) -> bool {
        let Some(index) = self.indices.remove(&val) else { return false };
        self.members.swap_remove(index);
        if let Some(&moved) = self.members.get(index) {
            self.indices.insert(moved, index);
        }
        true
    }

    fn get_random(&mut self) -> i32 {
        let index = self.random_below(self.members.len());
        self.members[index]
    }

    /// Xorshift, which the standard library lacks. LeetCode also offers the crate `rand`.
    fn random_below(&mut self, count: usize) -> usize {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 7;
        self.state ^= self.state << 17;
        (self.state % count as u64) as usize
    }
}
