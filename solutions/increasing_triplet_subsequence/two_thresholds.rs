// Keep the least value so far, and the least value that ends an increasing
// pair. Anything above the second completes a triplet.
// Time O(n), extra space O(1).

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        let (mut least, mut least_second) = (i32::MAX, i32::MAX);
        for value in nums {
            if value <= least {
                least = value;
            } else if value <= least_second {
                least_second = value;
            } else {
                return true;
            }
        }
        false
    }
}
