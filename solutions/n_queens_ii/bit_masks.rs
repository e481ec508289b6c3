// Place one queen in each row. Three masks hold the squares of the current row that are attacked
// from above, and the two diagonal ones shift by a column from row to row.
// Time O(n!), extra space O(n).

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        count((1 << n) - 1, 0, 0, 0)
    }
}

/// The ways to fill the remaining rows. `all` has a bit for each column.
fn count(all: u32, columns: u32, leftwards: u32, rightwards: u32) -> i32 {
    if columns == all {
        return 1;
    }
    let mut safe = all & !(columns | leftwards | rightwards);
    let mut ways = 0;
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        ways += count(all, columns | queen, (leftwards | queen) << 1, (rightwards | queen) >> 1);
    }
    ways
}
