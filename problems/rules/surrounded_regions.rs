fn explain(board: &[Vec<char>], row: usize, column: usize) -> String {
    let is_open = |(r, c): (usize, usize)| board.get(r).and_then(|cells| cells.get(c)) == Some(&'O');
    if !is_open((row, column)) {
        return "an X never changes".into();
    }
    let (mut seen, mut queue) = (HashSet::from([(row, column)]), VecDeque::from([(row, column)]));
    while let Some((r, c)) = queue.pop_front() {
        if r == 0 || c == 0 || r + 1 == board.len() || c + 1 == board[r].len() {
            return match (r, c) == (row, column) {
                true => "lies on the border, so it stays".into(),
                false => format!("reaches the border through row {r}, column {c}, so it stays"),
            };
        }
        let sides = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
        queue.extend(sides.into_iter().filter(|&side| is_open(side) && seen.insert(side)));
    }
    let cells = if seen.len() == 1 { "cell" } else { "cells" };
    format!("its region of {} {cells} does not reach the border, so it is captured", seen.len())
}
