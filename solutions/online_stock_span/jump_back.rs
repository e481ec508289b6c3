// Keep every day's price and span. Walk back from yesterday, and leap over the whole span of each
// day that is no higher.
// Amortised time O(1) a call, space O(n).

struct StockSpanner {
    prices: Vec<i32>,
    spans: Vec<usize>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { prices: Vec::new(), spans: Vec::new() }
    }

    fn next(&mut self, price: i32) -> i32 {
        let mut start = self.prices.len();
        while start > 0 && self.prices[start - 1] <= price {
            start -= self.spans[start - 1];
        }
        self.prices.push(price);
        let span = self.prices.len() - start;
        self.spans.push(span);
        span as i32
    }
}
