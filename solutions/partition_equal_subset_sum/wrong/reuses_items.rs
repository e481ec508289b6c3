// expect: wrong-answer
// Marks sums from the bottom up, which uses an item many times.

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        if total % 2 == 1 {
            return false;
        }
        let half = total / 2;
        let mut reachable = vec![false; half + 1];
        reachable[0] = true;
        for number in nums {
            for sum in number as usize..=half {
                reachable[sum] |= reachable[sum - number as usize];
            }
        }
        reachable[half]
    }
}
