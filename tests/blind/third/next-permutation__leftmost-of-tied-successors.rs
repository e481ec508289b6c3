impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let n = nums.len();
        match (0..n - 1).rev().find(|&i| nums[i] < nums[i + 1]) {
            None => nums.reverse(),
            Some(i) => {
                let j = (i + 1..n).filter(|&j| nums[j] > nums[i]).min_by_key(|&j| nums[j]).unwrap();
                nums.swap(i, j);
                nums[i + 1..].reverse();
            }
        }
    }
}
