// A negative item turns the smallest product into the largest, so keep both for runs that end at
// the current item.
// Time O(n), space O(1).

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut smallest, mut largest, mut best) = (1, 1, i32::MIN);
        for number in nums {
            let (a, b) = (smallest * number, largest * number);
            (smallest, largest) = (number.min(a).min(b), number.max(a).max(b));
            best = best.max(largest);
        }
        best
    }
}
