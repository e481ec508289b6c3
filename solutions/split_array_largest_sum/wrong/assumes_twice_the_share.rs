// expect: wrong-answer
// Searches only up to twice the even share, although one number may exceed that.

impl Solution {
    pub fn split_array(nums: Vec<i32>, k: i32) -> i32 {
        let greatest = nums.iter().copied().max().unwrap_or(0);
        let mut low = nums.iter().sum::<i32>() / k;
        let mut high = 2 * low + 1;
        while low < high {
            let cap = low + (high - low) / 2;
            if cap >= greatest && pieces_needed(&nums, cap) <= k {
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
