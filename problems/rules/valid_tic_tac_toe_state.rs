// The counts are usually right, and a line is often there, so that the answer turns on who moved last.
fn generate(random: &mut Random, _kind: &str, board: &mut Vec<String>) {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    if random.chance(0.15) {
        return;
    }
    let moves = random.pick(&[1, 2, 3, 4, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 9]);
    let mut cells: Vec<char> = (0..9).map(|turn| if turn < moves { ['X', 'O'][turn % 2] } else { ' ' }).collect();
    let line = random.pick(&LINES);
    let mark = random.pick(&['X', 'O']);
    for _ in 0..random.pick(&[1, 300, 300]) {
        random.shuffle(&mut cells);
        if line.iter().all(|&place| cells[place] == mark) {
            break;
        }
    }
    *board = cells.chunks(3).map(String::from_iter).collect();
}
