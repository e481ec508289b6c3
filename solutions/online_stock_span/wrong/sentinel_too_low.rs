// expect: wrong-answer
// Guards the bottom of the stack with a price of 100,000, which a real price can equal.

struct StockSpanner {
    peaks: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { peaks: vec![(100_000, 1)] }
    }

    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some((_, covered)) = self.peaks.pop_if(|(earlier, _)| *earlier <= price) {
            span += covered;
        }
        self.peaks.push((price, span));
        span
    }
}
