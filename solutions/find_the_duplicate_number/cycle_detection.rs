// Following i to nums[i] from 0 enters a cycle at the repeated value. After a
// slow and a fast walker meet, walkers from there and from 0 meet at the
// entrance.
// Time O(n), extra space O(1).

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let step = |index: usize| nums[index] as usize;
        let (mut slow, mut fast) = (step(0), step(step(0)));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        let mut from_start = 0;
        while from_start != slow {
            (from_start, slow) = (step(from_start), step(slow));
        }
        slow as i32
    }
}
