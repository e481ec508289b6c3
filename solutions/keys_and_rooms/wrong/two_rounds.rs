// expect: wrong-answer
// Walks past the rooms twice, although a chain of keys can turn back many times.

impl Solution {
    pub fn can_visit_all_rooms(mut rooms: Vec<Vec<i32>>) -> bool {
        let mut open = vec![false; rooms.len()];
        open[0] = true;
        for _ in 0..2 {
            for (room, keys) in rooms.iter_mut().enumerate() {
                if open[room] {
                    for key in keys.drain(..) {
                        open[key as usize] = true;
                    }
                }
            }
        }
        !open.contains(&false)
    }
}
