// expect: wrong-answer
// The search for the earliest end starts from 10^10, which a long queue for two rooms passes.
impl Solution {
    pub fn most_booked(n: i32, mut meetings: Vec<Vec<i32>>) -> i32 {
        meetings.sort_unstable();
        let mut ends = vec![0_i64; n as usize];
        let mut counts = vec![0; n as usize];
        for meeting in meetings {
            let start = i64::from(meeting[0]);
            let (mut chosen, mut earliest) = (0, 10_000_000_000);
            for (room, &end) in ends.iter().enumerate() {
                if end.max(start) < earliest {
                    (chosen, earliest) = (room, end.max(start));
                }
            }
            ends[chosen] = ends[chosen].max(start) + i64::from(meeting[1]) - start;
            counts[chosen] += 1;
        }
        (0..n).rev().max_by_key(|&room| counts[room as usize]).unwrap()
    }
}
