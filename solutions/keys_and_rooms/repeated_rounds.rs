// Walk past all the rooms, and empty those that are open. Repeat until a round finds no key.
// Time O(n^2 + k) for k keys, extra space O(n).

impl Solution {
    pub fn can_visit_all_rooms(mut rooms: Vec<Vec<i32>>) -> bool {
        let mut open = vec![false; rooms.len()];
        open[0] = true;
        let mut found = true;
        while found {
            found = false;
            for (room, keys) in rooms.iter_mut().enumerate() {
                if open[room] {
                    for key in keys.drain(..) {
                        open[key as usize] = true;
                        found = true;
                    }
                }
            }
        }
        !open.contains(&false)
    }
}
