// expect: wrong-answer
// Keeps the height of the last peak after a tie, and so underpays the top of
// the next fall.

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
                    (rise, fall) = (0, 0);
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
