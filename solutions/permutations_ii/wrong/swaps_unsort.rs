// expect: wrong-answer
// Skips equal neighbours while it swaps values into place, but the swaps undo the sorting.

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut arrangements = Vec::new();
        place(&mut nums, 0, &mut arrangements);
        arrangements
    }
}

fn place(nums: &mut [i32], start: usize, arrangements: &mut Vec<Vec<i32>>) {
    if start == nums.len() {
        arrangements.push(nums.to_vec());
    }
    for index in start..nums.len() {
        if index > start && (nums[index] == nums[index - 1] || nums[index] == nums[start]) {
            continue;
        }
        nums.swap(start, index);
        place(nums, start + 1, arrangements);
        nums.swap(start, index);
    }
}
