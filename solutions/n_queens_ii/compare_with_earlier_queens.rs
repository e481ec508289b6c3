// Keep the column of the queen in each row so far. A square is attacked if an earlier queen is in
// its column, or as many columns away as rows.
// Time O(n^2 * n!) at most, extra space O(n).

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        count(n as usize, &mut Vec::new())
    }
}

fn count(side: usize, queens: &mut Vec<usize>) -> i32 {
    let row = queens.len();
    if row == side {
        return 1;
    }
    let mut ways = 0;
    for column in 0..side {
        if queens.iter().enumerate().all(|(above, &other)| other != column && other.abs_diff(column) != row - above) {
            queens.push(column);
            ways += count(side, queens);
            queens.pop();
        }
    }
    ways
}
