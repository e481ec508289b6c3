fn explain(board: &[Vec<char>], row: usize, column: usize) -> String {
    let is_open = |(r, c): (usize, usize)| board.get(r).and_then(|cells| cells.get(c)) == Some(&'O');
    if !is_open((row, column)) {
        return "an X never changes".into();
    }
    let mut seen = HashSet::from([(row, column)]);
    let mut queue = VecDeque::from([(row, column)]);
    while let Some((r, c)) = queue.pop_front() {
        if helpers::is_on_border(board, r, c) {
            if (r, c) == (row, column) {
                return "lies on the border, so it stays".into();
            }
            return format!("reaches the border through row {r}, column {c}, so it stays");
        }
        for side in helpers::neighbours(board, r, c) {
            if is_open(side) && seen.insert(side) {
                queue.push_back(side);
            }
        }
    }
    let cells = if seen.len() == 1 { "cell" } else { "cells" };
    format!("its region of {} {cells} does not reach the border, so it is captured", seen.len())
}
