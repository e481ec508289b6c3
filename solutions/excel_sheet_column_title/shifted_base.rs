// Write the number in base 26 with digits from 1 to 26. Taking 1 off before each division turns
// those into ordinary remainders.
// Time O(log n), space O(log n).

impl Solution {
    pub fn convert_to_title(mut column_number: i32) -> String {
        let mut letters = Vec::new();
        while column_number > 0 {
            column_number -= 1;
            letters.push(char::from(b'A' + (column_number % 26) as u8));
            column_number /= 26;
        }
        letters.into_iter().rev().collect()
    }
}
