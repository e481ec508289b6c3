// expect: wrong-answer
// Stops at the first number that is too large, although the list is not sorted.

impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        count(&nums, target, &mut vec![None; target as usize + 1])
    }
}

fn count(nums: &[i32], left: i32, known: &mut [Option<i32>]) -> i32 {
    if left <= 0 {
        return i32::from(left == 0);
    }
    if let Some(ways) = known[left as usize] {
        return ways;
    }
    let ways = nums.iter().take_while(|&&number| number <= left).map(|number| count(nums, left - number, known)).sum();
    known[left as usize] = Some(ways);
    ways
}
