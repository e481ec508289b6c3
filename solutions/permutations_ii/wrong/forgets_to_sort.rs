// expect: wrong-answer
// Compares neighbours without sorting, so copies that stand apart are taken for different values.

impl Solution {
    pub fn permute_unique(nums: Vec<i32>) -> Vec<Vec<i32>> {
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
    for index in 0..nums.len() {
        let out_of_turn = index > 0 && nums[index] == nums[index - 1] && !used[index - 1];
        if used[index] || out_of_turn {
            continue;
        }
        used[index] = true;
        row.push(nums[index]);
        extend(nums, used, row, arrangements);
        row.pop();
        used[index] = false;
    }
}
