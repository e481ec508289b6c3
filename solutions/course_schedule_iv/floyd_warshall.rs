// Allow one more course at a time as a link in a chain, and record every pair that it joins.
// Time O(n^3 + q) for q queries, extra space O(n^2).

impl Solution {
    pub fn check_if_prerequisite(num_courses: i32, prerequisites: Vec<Vec<i32>>, queries: Vec<Vec<i32>>) -> Vec<bool> {
        let count = num_courses as usize;
        let mut precedes = vec![vec![false; count]; count];
        for pair in &prerequisites {
            precedes[pair[0] as usize][pair[1] as usize] = true;
        }
        for middle in 0..count {
            for first in 0..count {
                for last in 0..count {
                    precedes[first][last] |= precedes[first][middle] && precedes[middle][last];
                }
            }
        }
        queries.iter().map(|query| precedes[query[0] as usize][query[1] as usize]).collect()
    }
}
