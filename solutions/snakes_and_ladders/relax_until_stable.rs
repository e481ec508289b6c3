// Sweep over all moves, lowering the count for the square that each ends on, until nothing
// improves. Squares are counted from 0.
// Time O(n^2) at worst for n squares, extra space O(n).

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let side = board.len();
        let squares = side * side;
        let end_of = |landing: usize| {
            let (level, along) = (landing / side, landing % side);
            let column = if level % 2 == 1 { side - 1 - along } else { along };
            match board[side - 1 - level][column] {
                -1 => landing,
                number => number as usize - 1,
            }
        };
        let mut moves = vec![squares; squares];
        moves[0] = 0;
        let mut improved = true;
        while improved {
            improved = false;
            for square in 0..squares {
                for end in (square + 1..squares).take(6).map(end_of) {
                    if moves[square] + 1 < moves[end] {
                        moves[end] = moves[square] + 1;
                        improved = true;
                    }
                }
            }
        }
        if moves[squares - 1] < squares { moves[squares - 1] as i32 } else { -1 }
    }
}
