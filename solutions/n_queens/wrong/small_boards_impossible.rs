// expect: wrong-answer
// Assumes that no board smaller than 4 by 4 has an arrangement.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        if n < 4 {
            return Vec::new();
        }
        let n = n as usize;
        let mut arrangements: Vec<Vec<usize>> = vec![Vec::new()];
        for row in 0..n {
            let mut longer = Vec::new();
            for queens in &arrangements {
                for column in 0..n {
                    if queens.iter().enumerate().all(|(r, &c)| c != column && c.abs_diff(column) != row - r) {
                        longer.push([queens.as_slice(), &[column]].concat());
                    }
                }
            }
            arrangements = longer;
        }
        let draw = |column: usize| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column);
        arrangements.into_iter().map(|queens| queens.into_iter().map(draw).collect()).collect()
    }
}
