// expect: wrong-answer
// Looks at the room that frees last instead of first.

use std::collections::BinaryHeap;

impl Solution {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let mut rooms = BinaryHeap::new();
        for meeting in intervals {
            if rooms.peek().is_some_and(|&end| end <= meeting[0]) {
                rooms.pop();
            }
            rooms.push(meeting[1]);
        }
        rooms.len() as i32
    }
}
