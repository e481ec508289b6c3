// expect: wrong-answer
// Keeps the end times in 32 bits, which a long queue outgrows.

use std::cmp::Reverse;

impl Solution {
    pub fn most_booked(n: i32, mut meetings: Vec<Vec<i32>>) -> i32 {
        meetings.sort_unstable();
        let mut held = vec![0; n as usize];
        let mut free_at = vec![0; n as usize];
        for meeting in meetings {
            let (start, end) = (i64::from(meeting[0]), i64::from(meeting[1]));
            let room = (0..held.len()).min_by_key(|&room| start.max(free_at[room])).unwrap();
            free_at[room] = i64::from((start.max(free_at[room]) + end - start) as i32);
            held[room] += 1;
        }
        (0..held.len()).max_by_key(|&room| (held[room], Reverse(room))).unwrap() as i32
    }
}
