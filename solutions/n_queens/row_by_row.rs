// Keep every safe arrangement of the first rows, and extend each of them by one row at a time.
// Time and space O(n!), up to a polynomial factor.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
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
