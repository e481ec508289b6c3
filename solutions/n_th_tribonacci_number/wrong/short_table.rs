// expect: runtime-error
// Writes the three starting terms into a table that may have fewer slots.

impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        let n = n as usize;
        let mut terms = vec![0; n + 1];
        terms[1] = 1;
        terms[2] = 1;
        for index in 3..=n {
            terms[index] = terms[index - 1] + terms[index - 2] + terms[index - 3];
        }
        terms[n]
    }
}
