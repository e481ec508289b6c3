// expect: wrong-answer
// Keeps the masks in eight bits, one too few for the largest board.

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        count(((1_u32 << n) - 1) as u8, 0, 0, 0)
    }
}

fn count(all: u8, columns: u8, leftwards: u8, rightwards: u8) -> i32 {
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
