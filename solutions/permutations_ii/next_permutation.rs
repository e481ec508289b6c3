// Start from the sorted list, and step to the next greater arrangement until there is none. Each
// is strictly greater than the last, so none repeats.
// Time O(n) for each arrangement, extra space O(1).

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut arrangements = vec![nums.clone()];
        while let Some(pivot) = nums.windows(2).rposition(|pair| pair[0] < pair[1]) {
            let greater =
                nums.iter().rposition(|&value| value > nums[pivot]).expect("the pivot's neighbour is greater");
            nums.swap(pivot, greater);
            nums[pivot + 1..].reverse();
            arrangements.push(nums.clone());
        }
        arrangements
    }
}
