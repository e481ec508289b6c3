// expect: wrong-answer
// Ends the tail at two equal neighbours, although they cannot make it greater.

impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let pivot = nums.windows(2).rposition(|pair| pair[0] <= pair[1]);
        let tail = pivot.map_or(0, |pivot| pivot + 1);
        if let Some(pivot) = pivot {
            let successor = nums.iter().rposition(|&value| value > nums[pivot]).unwrap_or(tail).max(tail);
            nums.swap(pivot, successor);
        }
        nums[tail..].reverse();
    }
}
