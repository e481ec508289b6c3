// expect: wrong-answer
// Removes repeats by a key without separators, under which [1,0,10] and [10,1,0] are the same.

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut arrangements = Vec::new();
        extend(&nums, &mut vec![false; nums.len()], &mut Vec::new(), &mut arrangements);
        let mut seen = std::collections::HashSet::new();
        arrangements.retain(|row| seen.insert(row.iter().map(i32::to_string).collect::<String>()));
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
