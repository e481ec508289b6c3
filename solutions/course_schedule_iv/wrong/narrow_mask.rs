// expect: wrong-answer
// Keeps the sets in 64 bits, so course 64 is confused with course 0.

impl Solution {
    pub fn check_if_prerequisite(num_courses: i32, prerequisites: Vec<Vec<i32>>, queries: Vec<Vec<i32>>) -> Vec<bool> {
        let count = num_courses as usize;
        let mut followers = vec![Vec::new(); count];
        let mut unmet = vec![0; count];
        for pair in &prerequisites {
            followers[pair[0] as usize].push(pair[1] as usize);
            unmet[pair[1] as usize] += 1;
        }
        let mut needs = vec![0u64; count];
        let mut ready: Vec<usize> = (0..count).filter(|&course| unmet[course] == 0).collect();
        while let Some(course) = ready.pop() {
            for &follower in &followers[course] {
                needs[follower] |= needs[course] | (1 << (course % 64));
                unmet[follower] -= 1;
                if unmet[follower] == 0 {
                    ready.push(follower);
                }
            }
        }
        queries.iter().map(|query| needs[query[1] as usize] & (1 << (query[0] % 64)) != 0).collect()
    }
}
