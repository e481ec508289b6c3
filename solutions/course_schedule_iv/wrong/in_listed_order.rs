// expect: wrong-answer
// Hands the sets on in the order of the pairs, before they are complete.

impl Solution {
    pub fn check_if_prerequisite(num_courses: i32, prerequisites: Vec<Vec<i32>>, queries: Vec<Vec<i32>>) -> Vec<bool> {
        let count = num_courses as usize;
        let mut needs = vec![0u128; count];
        for pair in &prerequisites {
            needs[pair[1] as usize] |= needs[pair[0] as usize] | (1 << pair[0]);
        }
        queries.iter().map(|query| needs[query[1] as usize] & (1 << query[0]) != 0).collect()
    }
}
