// expect: wrong-answer
// Drops a number on each add, even if the heap was one short.

struct KthLargest {
    k: usize,
    sorted: Vec<i32>,
}

impl KthLargest {
    fn new(k: i32, mut nums: Vec<i32>) -> Self {
        nums.sort_unstable();
        let k = k.min(nums.len().max(1) as i32);
        Self { k: k as usize, sorted: nums }
    }

    fn add(&mut self, val: i32) -> i32 {
        let place = self.sorted.partition_point(|&other| other <= val);
        self.sorted.insert(place, val);
        self.sorted[self.sorted.len() - self.k]
    }
}
