// expect: wrong-answer
// Stops at an equal price.

struct StockSpanner {
    peaks: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { peaks: Vec::new() }
    }

    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some((_, covered)) = self.peaks.pop_if(|(earlier, _)| *earlier < price) {
            span += covered;
        }
        self.peaks.push((price, span));
        span
    }
}
