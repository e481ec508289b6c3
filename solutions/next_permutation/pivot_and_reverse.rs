// The longest tail that never rises cannot grow. Swap the value before it with the last greater
// value in it, and reverse the tail to make it least.
// Time O(n), space O(1).

impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let pivot = nums.windows(2).rposition(|pair| pair[0] < pair[1]);
        let tail = pivot.map_or(0, |pivot| pivot + 1);
        if let Some(pivot) = pivot {
            let successor = nums.iter().rposition(|&value| value > nums[pivot]).expect("the next value is greater");
            nums.swap(pivot, successor);
        }
        nums[tail..].reverse();
    }
}
