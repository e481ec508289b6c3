// expect: wrong-answer
// Asks only that each key lies in some other room, which may itself stay locked.

impl Solution {
    pub fn can_visit_all_rooms(rooms: Vec<Vec<i32>>) -> bool {
        (1..rooms.len())
            .all(|room| rooms.iter().enumerate().any(|(holder, keys)| holder != room && keys.contains(&(room as i32))))
    }
}
