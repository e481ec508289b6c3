// expect: time-limit
// Raises the cap by one at a time, through up to a billion values.

impl Solution {
    pub fn split_array(nums: Vec<i32>, k: i32) -> i32 {
        let mut low = nums.iter().copied().max().unwrap_or(0);
        while pieces_needed(&nums, low) > k {
            low += 1;
        }
        low
    }
}

fn pieces_needed(nums: &[i32], cap: i32) -> i32 {
    let (mut pieces, mut sum) = (1, 0);
    for &number in nums {
        if sum + number > cap {
            pieces += 1;
            sum = 0;
        }
        sum += number;
    }
    pieces
}
