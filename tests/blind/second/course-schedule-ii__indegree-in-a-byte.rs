// Mistake: The number of prerequisites of a course is kept in a byte.
// Breaks on: It fails on a course with more than 256 prerequisites.
impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        let mut waiting = vec![0u8; n];
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            waiting[pair[0] as usize] += 1;
        }
        let mut order: Vec<usize> = (0..n).filter(|&c| waiting[c] == 0).collect();
        let mut i = 0;
        while i < order.len() {
            for &next in &unlocks[order[i]] {
                waiting[next] -= 1;
                if waiting[next] == 0 {
                    order.push(next);
                }
            }
            i += 1;
        }
        if order.len() != n {
            return Vec::new();
        }
        order.into_iter().map(|c| c as i32).collect()
    }
}
