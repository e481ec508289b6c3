// Keep the sorted names that have matched so far. Each new letter needs a look at one position of
// each.
// Time O(t log n + m) for t letters in n names and m typed, plus the answer; extra space O(1).

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        let mut suggestions = Vec::new();
        for (place, letter) in search_word.bytes().enumerate() {
            products.retain(|name| name.as_bytes().get(place) == Some(&letter));
            suggestions.push(products.iter().take(3).cloned().collect());
        }
        suggestions
    }
}
