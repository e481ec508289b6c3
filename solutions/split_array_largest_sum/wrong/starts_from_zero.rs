// expect: wrong-answer
// Searches caps below the greatest number, which the test lets through by giving that number a
// piece of its own.

impl Solution {
    pub fn split_array(nums: Vec<i32>, k: i32) -> i32 {
        let mut low = 0;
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
