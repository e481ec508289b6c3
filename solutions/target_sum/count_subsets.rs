// The items with a plus must add up to (total + target) / 2. Count the subsets with that sum.
// Time O(n * total), space O(total).

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let total: i32 = nums.iter().sum();
        if target.abs() > total || (total + target) % 2 == 1 {
            return 0;
        }
        let wanted = (total + target) as usize / 2;
        let mut ways = vec![0; wanted + 1];
        ways[0] = 1;
        for number in nums {
            for sum in (number as usize..=wanted).rev() {
                ways[sum] += ways[sum - number as usize];
            }
        }
        ways[wanted]
    }
}
