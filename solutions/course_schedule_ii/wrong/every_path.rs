// expect: time-limit
// Searches a course again each time it is reached, even when it is already in the order.

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        fn take(needs: &[Vec<i32>], course: i32, on_path: &mut [bool], order: &mut Vec<i32>) -> bool {
            if std::mem::replace(&mut on_path[course as usize], true) {
                return false;
            }
            let possible = needs[course as usize].iter().all(|&earlier| take(needs, earlier, on_path, order));
            on_path[course as usize] = false;
            if !order.contains(&course) {
                order.push(course);
            }
            possible
        }
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1]);
        }
        let (mut on_path, mut order) = (vec![false; needs.len()], Vec::new());
        if (0..num_courses).all(|course| take(&needs, course, &mut on_path, &mut order)) { order } else { Vec::new() }
    }
}
