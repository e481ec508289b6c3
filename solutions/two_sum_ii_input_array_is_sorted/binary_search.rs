// Search for the partner of each value among the values after it.
// Time O(n log n), space O(1).

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        for (index, value) in numbers.iter().enumerate() {
            if let Ok(offset) = numbers[index + 1..].binary_search(&(target - value)) {
                return vec![index as i32 + 1, (index + offset) as i32 + 2];
            }
        }
        Vec::new()
    }
}
