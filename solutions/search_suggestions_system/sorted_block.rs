// In sorted order, the names with a prefix form a block that starts at the first name not less
// than it. Find that by binary search, and test three names.
// Time O(n log n) comparisons to sort and O(log n) for each letter; extra space O(1).

impl Solution {
    pub fn suggested_products(mut products: Vec<String>, search_word: String) -> Vec<Vec<String>> {
        products.sort_unstable();
        (1..=search_word.len())
            .map(|length| {
                let prefix = &search_word[..length];
                let first = products.partition_point(|name| name.as_str() < prefix);
                products[first..].iter().take(3).filter(|name| name.starts_with(prefix)).cloned().collect()
            })
            .collect()
    }
}
