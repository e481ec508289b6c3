// expect: wrong-answer
// Does not notice an odd total.

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        let half = total / 2;
        let mut reachable = vec![false; half + 1];
        reachable[0] = true;
        for number in nums {
            for sum in (number as usize..=half).rev() {
                reachable[sum] |= reachable[sum - number as usize];
            }
        }
        reachable[half]
    }
}
