// expect: wrong-answer
// Ends the block at the prefix followed by z, and misses names that go on after that z.

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        (1..=search_word.len())
            .map(|length| {
                let prefix = &search_word[..length];
                let first = products.partition_point(|name| name.as_str() < prefix);
                products[first..].iter().take(3).filter(|name| **name <= format!("{prefix}z")).cloned().collect()
            })
            .collect()
    }
}
