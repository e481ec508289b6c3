// Keep all numbers sorted, and read the kth from the end.
// Time O(n) an add, space O(n).

struct KthLargest {
    k: usize,
    sorted: Vec<i32>,
}

impl KthLargest {
    fn new(k: i32, mut nums: Vec<i32>) -> Self {
        nums.sort_unstable();
        Self { k: k as usize, sorted: nums }
    }

    fn add(&mut self, val: i32) -> i32 {
        let place = self.sorted.partition_point(|&other| other <= val);
        self.sorted.insert(place, val);
        self.sorted[self.sorted.len() - self.k]
    }
}
