// expect: wrong-answer
// Suggests names that hold the typed letters anywhere.

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        (1..=search_word.len())
            .map(|length| {
                products.iter().filter(|name| name.contains(&search_word[..length])).take(3).cloned().collect()
            })
            .collect()
    }
}
