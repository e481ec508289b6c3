// expect: wrong-answer
// Takes the first copy of the successor, after which the tail is no longer in order.

impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let pivot = nums.windows(2).rposition(|pair| pair[0] < pair[1]);
        let tail = pivot.map_or(0, |pivot| pivot + 1);
        if let Some(pivot) = pivot {
            let mut successor = nums.iter().rposition(|&value| value > nums[pivot]).expect("the next value is greater");
            while nums[successor - 1] == nums[successor] {
                successor -= 1;
            }
            nums.swap(pivot, successor);
        }
        nums[tail..].reverse();
    }
}
