// Keep the numbers sorted, inserting each where a binary search says.
// Time O(n) to add and O(1) to ask, space O(n).

struct MedianFinder {
    sorted: Vec<i32>,
}

impl MedianFinder {
    fn new() -> Self {
        Self { sorted: Vec::new() }
    }

    fn add_num(&mut self, num: i32) {
        let place = self.sorted.partition_point(|&other| other <= num);
        self.sorted.insert(place, num);
    }

    fn find_median(&self) -> f64 {
        let count = self.sorted.len();
        f64::from(self.sorted[(count - 1) / 2] + self.sorted[count / 2]) / 2.0
    }
}
