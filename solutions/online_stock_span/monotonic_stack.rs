// A stack holds the days that no later day has matched, each with its span. A new price absorbs the
// spans of those that are no higher.
// Amortised time O(1) a call, space O(n).

struct StockSpanner {
    peaks: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { peaks: Vec::new() }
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
