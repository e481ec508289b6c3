// expect: time-limit
// Searches without marking courses, and so follows every chain.

impl Solution {
    pub fn check_if_prerequisite(num_courses: i32, prerequisites: Vec<Vec<i32>>, queries: Vec<Vec<i32>>) -> Vec<bool> {
        let count = num_courses as usize;
        let mut followers = vec![Vec::new(); count];
        for pair in &prerequisites {
            followers[pair[0] as usize].push(pair[1] as usize);
        }
        queries.iter().map(|query| reaches(&followers, query[0] as usize, query[1] as usize)).collect()
    }
}

fn reaches(followers: &[Vec<usize>], from: usize, to: usize) -> bool {
    from == to || followers[from].iter().any(|&next| reaches(followers, next, to))
}
