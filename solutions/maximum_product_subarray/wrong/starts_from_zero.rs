// expect: wrong-answer
// Never answers with a negative product.

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut smallest, mut largest, mut best) = (1, 1, 0);
        for number in nums {
            let (a, b) = (smallest * number, largest * number);
            (smallest, largest) = (number.min(a).min(b), number.max(a).max(b));
            best = best.max(largest);
        }
        best
    }
}
