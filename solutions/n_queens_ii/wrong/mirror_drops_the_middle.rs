// expect: wrong-answer
// Tries half of the first row and doubles the count, which leaves out the middle column of an odd
// board.

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        if n == 1 {
            return 1;
        }
        (0..n / 2).map(|column| 1 << column).map(|queen| 2 * count((1 << n) - 1, queen, queen << 1, queen >> 1)).sum()
    }
}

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
