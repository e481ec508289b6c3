// expect: time-limit
// Forgets a visit on the way back, and so follows every path.

impl Solution {
    pub fn can_visit_all_rooms(rooms: Vec<Vec<i32>>) -> bool {
        let mut open = vec![false; rooms.len()];
        visit(&rooms, 0, &mut vec![false; rooms.len()], &mut open);
        !open.contains(&false)
    }
}

fn visit(rooms: &[Vec<i32>], room: usize, on_path: &mut [bool], open: &mut [bool]) {
    open[room] = true;
    on_path[room] = true;
    for &key in &rooms[room] {
        if !on_path[key as usize] {
            visit(rooms, key as usize, on_path, open);
        }
    }
    on_path[room] = false;
}
