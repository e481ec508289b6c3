// expect: wrong-answer
// Takes the point where the walkers meet for the entrance of the cycle.

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let step = |index: usize| nums[index] as usize;
        let (mut slow, mut fast) = (step(0), step(step(0)));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        slow as i32
    }
}
