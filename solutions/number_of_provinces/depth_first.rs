// Each city that no search has reached starts a new province, and a search from it marks all of
// that province.
// Time O(n^2) for n cities, extra space O(n).

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        let mut seen = vec![false; is_connected.len()];
        let mut provinces = 0;
        for city in 0..is_connected.len() {
            if !seen[city] {
                provinces += 1;
                visit(&is_connected, city, &mut seen);
            }
        }
        provinces
    }
}

fn visit(is_connected: &[Vec<i32>], city: usize, seen: &mut [bool]) {
    seen[city] = true;
    for (other, &road) in is_connected[city].iter().enumerate() {
        if road == 1 && !seen[other] {
            visit(is_connected, other, seen);
        }
    }
}
