// expect: wrong-answer
// Stores each number only once.

struct MedianFinder {
    sorted: Vec<i32>,
}

impl MedianFinder {
    fn new() -> Self {
        Self { sorted: Vec::new() }
    }

    fn add_num(&mut self, num: i32) {
        let place = self.sorted.partition_point(|&other| other <= num);
        if place == 0 || self.sorted[place - 1] != num {
            self.sorted.insert(place, num);
        }
    }

    fn find_median(&self) -> f64 {
        let count = self.sorted.len();
        f64::from(self.sorted[(count - 1) / 2] + self.sorted[count / 2]) / 2.0
    }
}
