// expect: wrong-answer
// Keeps its candidates after a letter that none has, so that later letters can match again.

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        let mut suggestions = Vec::new();
        for (place, letter) in search_word.bytes().enumerate() {
            if !products.iter().any(|name| name.as_bytes().get(place) == Some(&letter)) {
                suggestions.push(Vec::new());
                continue;
            }
            products.retain(|name| name.as_bytes().get(place) == Some(&letter));
            suggestions.push(products.iter().take(3).cloned().collect());
        }
        suggestions
    }
}
