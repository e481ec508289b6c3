// expect: wrong-answer
// Records a cap only if it needs exactly k pieces, although fewer can always be cut further.

impl Solution {
    pub fn split_array(nums: Vec<i32>, k: i32) -> i32 {
        let mut low = nums.iter().copied().max().unwrap_or(0);
        let mut high: i32 = nums.iter().sum();
        let mut best = high;
        while low <= high {
            let cap = low + (high - low) / 2;
            if pieces_needed(&nums, cap) == k {
                best = cap;
            }
            if pieces_needed(&nums, cap) <= k {
                high = cap - 1;
            } else {
                low = cap + 1;
            }
        }
        best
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
