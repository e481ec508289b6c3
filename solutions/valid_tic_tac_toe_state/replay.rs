// Try to play the given marks in every order that alternates, stopping a game at its first line.
// There are at most 5! * 4! orders.

impl Solution {
    pub fn valid_tic_tac_toe(board: Vec<String>) -> bool {
        let cells = board.concat();
        let mask = |mark: char| cells.match_indices(mark).map(|(place, _)| 1 << place).sum();
        can_reach([0, 0], [mask('X'), mask('O')], 0)
    }
}

fn can_reach(played: [u32; 2], wanted: [u32; 2], player: usize) -> bool {
    const LINES: [u32; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    if played == wanted {
        return true;
    }
    if LINES.iter().any(|line| line & !played[1 - player] == 0) {
        return false;
    }
    let left = wanted[player] & !played[player];
    (0..9).filter(|place| left & (1 << place) != 0).any(|place| {
        let mut next = played;
        next[player] |= 1 << place;
        can_reach(next, wanted, 1 - player)
    })
}
