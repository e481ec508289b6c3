// With the most cited first, count the papers whose citations reach their place in the list.
// Time O(n log n), extra space O(1) besides the sort.

impl Solution {
    pub fn h_index(mut citations: Vec<i32>) -> i32 {
        citations.sort_unstable_by(|a, b| b.cmp(a));
        citations.into_iter().zip(1..).take_while(|&(count, place)| count >= place).count() as i32
    }
}
