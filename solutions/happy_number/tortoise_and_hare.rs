// The steps always end in a cycle, and 1 is a cycle of its own. Two walkers at different speeds
// meet on it.
// Time O(log n), space O(1).

impl Solution {
    pub fn is_happy(n: i32) -> bool {
        let (mut slow, mut fast) = (n, Self::digit_squares(n));
        while slow != fast {
            slow = Self::digit_squares(slow);
            fast = Self::digit_squares(Self::digit_squares(fast));
        }
        slow == 1
    }

    fn digit_squares(mut n: i32) -> i32 {
        let mut sum = 0;
        while n > 0 {
            sum += (n % 10).pow(2);
            n /= 10;
        }
        sum
    }
}
