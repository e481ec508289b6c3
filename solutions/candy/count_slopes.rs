// On a rise, each child gets one more than the last. On a fall, the new child
// gets one and lifts the rest of the fall by one, and the peak too once the
// fall is longer than the rise.
// Time O(n), extra space O(1).

use std::cmp::Ordering;

impl Solution {
    pub fn candy(ratings: Vec<i32>) -> i32 {
        let (mut total, mut rise, mut fall, mut peak) = (1, 0, 0, 0);
        for pair in ratings.windows(2) {
            match pair[1].cmp(&pair[0]) {
                Ordering::Greater => {
                    (rise, fall, peak) = (rise + 1, 0, rise + 1);
                    total += rise + 1;
                }
                Ordering::Equal => {
                    (rise, fall, peak) = (0, 0, 0);
                    total += 1;
                }
                Ordering::Less => {
                    (rise, fall) = (0, fall + 1);
                    total += fall + i32::from(fall > peak);
                }
            }
        }
        total
    }
}
