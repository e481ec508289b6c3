// expect: wrong-answer
// Never marks room 0 as open unless its key turns up.

impl Solution {
    pub fn can_visit_all_rooms(rooms: Vec<Vec<i32>>) -> bool {
        let mut open = vec![false; rooms.len()];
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
