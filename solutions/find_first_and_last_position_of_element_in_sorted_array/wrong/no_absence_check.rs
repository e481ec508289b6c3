// expect: wrong-answer
// Returns the boundaries even when nothing lies between them.

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let (start, end) = (first_at_least(&nums, target), first_at_least(&nums, target + 1));
        vec![start as i32, end as i32 - 1]
    }
}

fn first_at_least(nums: &[i32], bound: i32) -> usize {
    let (mut low, mut high) = (0, nums.len());
    while low < high {
        let middle = (low + high) / 2;
        if nums[middle] < bound {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
