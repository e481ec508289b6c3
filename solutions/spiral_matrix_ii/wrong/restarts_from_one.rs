// expect: wrong-answer
// Starts each ring after the length of the last one, not after all the numbers so far.

impl Solution {
    pub fn generate_matrix(n: i32) -> Vec<Vec<i32>> {
        let side = n as usize;
        let mut matrix = vec![vec![n * n; side]; side];
        let mut first = 1;
        for near in 0..side / 2 {
            let far = side - 1 - near;
            let run = (far - near) as i32;
            for step in 0..far - near {
                let number = first + step as i32;
                matrix[near][near + step] = number;
                matrix[near + step][far] = number + run;
                matrix[far][far - step] = number + 2 * run;
                matrix[far - step][near] = number + 3 * run;
            }
            first = 1 + 4 * run;
        }
        matrix
    }
}
