// Take meetings by start. A heap holds each room's end time, and a meeting
// reuses the room that frees first if that is soon enough.
// Time O(n log n), extra space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let mut rooms = BinaryHeap::new();
        for meeting in intervals {
            if rooms.peek().is_some_and(|&Reverse(end)| end <= meeting[0]) {
                rooms.pop();
            }
            rooms.push(Reverse(meeting[1]));
        }
        rooms.len() as i32
    }
}
