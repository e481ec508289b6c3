// Mistake: Each row is packed into a 128-bit mask, though rows can be 200 wide.
// Breaks on: A ship more than 128 columns from the right edge.

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let (mut above, mut ships) = (0u128, 0);
        for row in board {
            let mask = row.iter().fold(0u128, |m, &c| m << 1 | (c == 'X') as u128);
            ships += (mask & !above & !(mask >> 1)).count_ones();
            above = mask;
        }
        ships as i32
    }
}
