// expect: wrong-answer
// Remembers the value last tried in this position, and starts it at 0, which is a legal value.

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut arrangements = Vec::new();
        extend(&nums, &mut vec![false; nums.len()], &mut Vec::new(), &mut arrangements);
        arrangements
    }
}

fn extend(nums: &[i32], used: &mut [bool], row: &mut Vec<i32>, arrangements: &mut Vec<Vec<i32>>) {
    if row.len() == nums.len() {
        arrangements.push(row.clone());
        return;
    }
    let mut last_tried = 0;
    for index in 0..nums.len() {
        if used[index] || nums[index] == last_tried {
            continue;
        }
        last_tried = nums[index];
        used[index] = true;
        row.push(nums[index]);
        extend(nums, used, row, arrangements);
        row.pop();
        used[index] = false;
    }
}
