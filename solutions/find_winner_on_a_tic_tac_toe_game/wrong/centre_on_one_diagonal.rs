// expect: wrong-answer
// Counts the centre for only one of the diagonals.

impl Solution {
    pub fn tictactoe(moves: Vec<Vec<i32>>) -> String {
        let (mut rows, mut columns, mut diagonals) = ([0; 3], [0; 3], [0; 2]);
        for cell in moves.iter().rev().step_by(2) {
            let (row, column) = (cell[0] as usize, cell[1] as usize);
            rows[row] += 1;
            columns[column] += 1;
            diagonals[0] += i32::from(row == column);
            diagonals[1] += i32::from(row != column && row + column == 2);
        }
        let won = rows.contains(&3) || columns.contains(&3) || diagonals.contains(&3);
        let result = match (won, moves.len()) {
            (true, count) if count % 2 == 1 => "A",
            (true, _) => "B",
            (false, 9) => "Draw",
            _ => "Pending",
        };
        result.to_string()
    }
}
