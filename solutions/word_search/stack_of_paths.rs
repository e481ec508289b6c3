// Keep the unfinished paths on a stack, each as its last cell and a bit mask of the cells it uses.
// The number of bits tells how much of the word it has spelt.
// Time O(cells * 3^length), extra space O(cells + length).

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let letters: Vec<char> = word.chars().collect();
        let (rows, columns) = (board.len(), board[0].len());
        let bit = |row: usize, column: usize| 1u64 << (row * columns + column);
        let mut paths = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                if board[row][column] == letters[0] {
                    paths.push((row, column, bit(row, column)));
                }
            }
        }
        while let Some((row, column, used)) = paths.pop() {
            let Some(&next) = letters.get(used.count_ones() as usize) else { return true };
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < rows && c < columns && board[r][c] == next && used & bit(r, c) == 0 {
                    paths.push((r, c, used | bit(r, c)));
                }
            }
        }
        false
    }
}
