// expect: wrong-answer
// Searches the whole list, so a value can be its own partner.

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        for (index, value) in numbers.iter().enumerate() {
            let partner = numbers.partition_point(|&other| other < target - value);
            if numbers.get(partner) == Some(&(target - value)) {
                return vec![index as i32 + 1, partner as i32 + 1];
            }
        }
        Vec::new()
    }
}
