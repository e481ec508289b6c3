// Kahn's algorithm: keep taking a course with no unmet prerequisite. Courses on or behind a cycle
// never become ready.
// Time and space O(courses + pairs).

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let n = num_courses as usize;
        let mut unlocks = vec![Vec::new(); n];
        let mut missing = vec![0; n];
        for pair in &prerequisites {
            unlocks[pair[1] as usize].push(pair[0] as usize);
            missing[pair[0] as usize] += 1;
        }
        let mut ready: Vec<usize> = (0..n).filter(|&course| missing[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(course) = ready.pop() {
            order.push(course as i32);
            for &next in &unlocks[course] {
                missing[next] -= 1;
                if missing[next] == 0 {
                    ready.push(next);
                }
            }
        }
        if order.len() == n { order } else { Vec::new() }
    }
}
