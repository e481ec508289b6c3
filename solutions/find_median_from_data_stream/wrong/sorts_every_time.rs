// expect: time-limit
// Sorts all the numbers again after adding each one.

struct MedianFinder {
    nums: Vec<i32>,
}

impl MedianFinder {
    fn new() -> Self {
        Self { nums: Vec::new() }
    }

    fn add_num(&mut self, num: i32) {
        self.nums.push(num);
        self.nums.sort_unstable();
    }

    fn find_median(&self) -> f64 {
        let count = self.nums.len();
        f64::from(self.nums[(count - 1) / 2] + self.nums[count / 2]) / 2.0
    }
}
