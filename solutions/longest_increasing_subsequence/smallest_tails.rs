// For each length, keep the smallest item that ends an increasing subsequence of that length.
// These tails are sorted, and each item lowers one of them or adds a new one.
// Time O(n log n), space O(n).

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut tails = Vec::new();
        for number in nums {
            let place = tails.partition_point(|&tail| tail < number);
            if place == tails.len() {
                tails.push(number);
            } else {
                tails[place] = number;
            }
        }
        tails.len() as i32
    }
}
