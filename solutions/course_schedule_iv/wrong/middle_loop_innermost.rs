// expect: wrong-answer
// Has the linking course in the innermost loop, and so reads pairs that are not yet worked out.

impl Solution {
    pub fn check_if_prerequisite(num_courses: i32, prerequisites: Vec<Vec<i32>>, queries: Vec<Vec<i32>>) -> Vec<bool> {
        let count = num_courses as usize;
        let mut precedes = vec![vec![false; count]; count];
        for pair in &prerequisites {
            precedes[pair[0] as usize][pair[1] as usize] = true;
        }
        for first in 0..count {
            for last in 0..count {
                for middle in 0..count {
                    precedes[first][last] |= precedes[first][middle] && precedes[middle][last];
                }
            }
        }
        queries.iter().map(|query| precedes[query[0] as usize][query[1] as usize]).collect()
    }
}
