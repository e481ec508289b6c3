// expect: wrong-answer
// Follows roads only to cities with higher numbers.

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
    for (other, &road) in is_connected[city].iter().enumerate().skip(city) {
        if road == 1 && !seen[other] {
            visit(is_connected, other, seen);
        }
    }
}
