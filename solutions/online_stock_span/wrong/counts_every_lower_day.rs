// expect: wrong-answer
// Counts all earlier days that were no higher, even those behind a higher one.

struct StockSpanner {
    prices: Vec<i32>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { prices: Vec::new() }
    }

    fn next(&mut self, price: i32) -> i32 {
        self.prices.push(price);
        self.prices.iter().filter(|&&earlier| earlier <= price).count() as i32
    }
}
