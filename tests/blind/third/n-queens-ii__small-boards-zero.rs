impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        fn go(full: u32, cols: u32, d1: u32, d2: u32) -> i32 {
            if cols == full {
                return 1;
            }
            let mut free = full & !(cols | d1 | d2);
            let mut ways = 0;
            while free != 0 {
                let b = free & free.wrapping_neg();
                free ^= b;
                ways += go(full, cols | b, (d1 | b) << 1, (d2 | b) >> 1);
            }
            ways
        }
        if n < 4 {
            return 0;
        }
        go((1u32 << n) - 1, 0, 0, 0)
    }
}
