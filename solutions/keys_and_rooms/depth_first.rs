// A stack holds the rooms that are open but not yet searched. A key to a room that is still locked
// adds that room.
// Time O(n + k) for k keys, extra space O(n).

impl Solution {
    pub fn can_visit_all_rooms(rooms: Vec<Vec<i32>>) -> bool {
        let mut open = vec![false; rooms.len()];
        open[0] = true;
        let mut unsearched = vec![0];
        while let Some(room) = unsearched.pop() {
            for &key in &rooms[room] {
                if !open[key as usize] {
                    open[key as usize] = true;
                    unsearched.push(key as usize);
                }
            }
        }
        !open.contains(&false)
    }
}
