// Count the ones at every bit position modulo 3. One mask holds the positions whose count is 1,
// and another those whose count is 2. Triples cancel, and the first mask is the answer.
// Time O(n), space O(1).

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let (mut once, mut twice) = (0, 0);
        for value in nums {
            once = (once ^ value) & !twice;
            twice = (twice ^ value) & !once;
        }
        once
    }
}
