// Build the greatest speed that is too slow, from its highest bit down; the answer is one more.
// Time O(30 n), space O(1).

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let is_too_slow = |speed: u32| {
            piles.iter().try_fold(h as u32, |left, &pile| left.checked_sub((pile as u32).div_ceil(speed))).is_none()
        };
        let mut slow = 0;
        for bit in (0..30).rev() {
            if is_too_slow(slow | (1 << bit)) {
                slow |= 1 << bit;
            }
        }
        slow as i32 + 1
    }
}
