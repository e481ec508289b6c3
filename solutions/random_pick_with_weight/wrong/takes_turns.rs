// expect: wrong-answer
// Goes through the points in turn. The shares come out right, but nothing is
// random.

struct Solution {
    ends: Vec<usize>,
    picks: usize,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        let mut ends = Vec::new();
        let mut sum = 0;
        for weight in w {
            sum += weight as usize;
            ends.push(sum);
        }
        Self { ends, picks: 0 }
    }

    fn pick_index(&mut self) -> i32 {
        let total = self.ends[self.ends.len() - 1];
        let point = self.picks % total;
        self.picks += 1;
        self.ends.partition_point(|&end| end <= point) as i32
    }
}
