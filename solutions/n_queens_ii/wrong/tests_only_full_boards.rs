// expect: time-limit
// Tries all n^n choices of a column for each row, and counts the clashes only when the board is
// full.

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        count(n as usize, &mut Vec::new())
    }
}

fn count(side: usize, queens: &mut Vec<usize>) -> i32 {
    if queens.len() == side {
        let mut clashes = 0;
        for row in 0..side {
            for above in 0..row {
                let apart = queens[row].abs_diff(queens[above]);
                clashes += i32::from(apart == 0 || apart == row - above);
            }
        }
        return i32::from(clashes == 0);
    }
    let mut ways = 0;
    for column in 0..side {
        queens.push(column);
        ways += count(side, queens);
        queens.pop();
    }
    ways
}
