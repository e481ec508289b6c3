// expect: wrong-answer
// Returns no lists for the letters after the last match.

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        let mut suggestions = Vec::new();
        for (place, letter) in search_word.bytes().enumerate() {
            products.retain(|name| name.as_bytes().get(place) == Some(&letter));
            if products.is_empty() {
                break;
            }
            suggestions.push(products.iter().take(3).cloned().collect());
        }
        suggestions
    }
}
