// Binary search for the least cap on a sum under which k pieces are enough. To test a cap, make
// each piece as long as it can be.
// Time O(n log s) for a total s, extra space O(1).

impl Solution {
    pub fn split_array(nums: Vec<i32>, k: i32) -> i32 {
        let mut low = nums.iter().copied().max().unwrap_or(0);
        let mut high: i32 = nums.iter().sum();
        while low < high {
            let cap = low + (high - low) / 2;
            if pieces_needed(&nums, cap) <= k {
                high = cap;
            } else {
                low = cap + 1;
            }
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
