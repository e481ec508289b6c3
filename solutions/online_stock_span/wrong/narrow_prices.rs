// expect: wrong-answer
// Compares prices in 16 bits.

struct StockSpanner {
    peaks: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { peaks: Vec::new() }
    }

    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some((_, covered)) = self.peaks.pop_if(|(earlier, _)| *earlier as u16 <= price as u16) {
            span += covered;
        }
        self.peaks.push((price, span));
        span
    }
}
