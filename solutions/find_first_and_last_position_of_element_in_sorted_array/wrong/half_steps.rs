// expect: wrong-answer
// Looks for the second boundary at target + 0.5 in `f32`, which cannot hold the half for large
// targets.

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let (start, end) =
            (first_at_least(&nums, target), nums.partition_point(|&num| (num as f32) < target as f32 + 0.5));
        if start == end { vec![-1, -1] } else { vec![start as i32, end as i32 - 1] }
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
