// expect: wrong-answer
// Does not count a room as free at the moment when its meeting ends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn most_booked(n: i32, mut meetings: Vec<Vec<i32>>) -> i32 {
        meetings.sort_unstable();
        let mut held = vec![0; n as usize];
        let mut free: BinaryHeap<_> = (0..held.len()).map(Reverse).collect();
        let mut busy = BinaryHeap::new();
        for meeting in meetings {
            let (start, end) = (i64::from(meeting[0]), i64::from(meeting[1]));
            while let Some(&Reverse((until, room))) = busy.peek() {
                if until >= start {
                    break;
                }
                busy.pop();
                free.push(Reverse(room));
            }
            let (begins, room) = match free.pop() {
                Some(Reverse(room)) => (start, room),
                None => busy.pop().unwrap().0,
            };
            busy.push(Reverse((begins + end - start, room)));
            held[room] += 1;
        }
        (0..held.len()).max_by_key(|&room| (held[room], Reverse(room))).unwrap() as i32
    }
}
