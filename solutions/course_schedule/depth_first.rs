// Follow prerequisites recursively, exploring each course once. Meeting a course that is started
// but not finished reveals a cycle.
// Time and space O(courses + pairs).

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let n = num_courses as usize;
        let mut needs = vec![Vec::new(); n];
        for pair in &prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let (mut started, mut finished) = (vec![false; n], vec![false; n]);
        (0..n).all(|course| Self::take(course, &needs, &mut started, &mut finished))
    }

    fn take(course: usize, needs: &[Vec<usize>], started: &mut [bool], finished: &mut [bool]) -> bool {
        if started[course] {
            return finished[course];
        }
        started[course] = true;
        finished[course] = needs[course].iter().all(|&need| Self::take(need, needs, started, finished));
        finished[course]
    }
}
