// expect: wrong-answer
// Keeps the masks in bytes, which have no room for the ninth column.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, [0; 3], &mut Vec::new(), &mut boards);
        boards
    }
}

fn place(n: usize, [straight, left, right]: [u8; 3], queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
    if queens.len() == n {
        let draw = |&queen: &usize| (0..n).map(|column| if column == queen { 'Q' } else { '.' }).collect();
        boards.push(queens.iter().map(draw).collect());
        return;
    }
    for column in 0..n {
        let bit = (1u32 << column) as u8;
        if (straight | left | right) & bit == 0 {
            queens.push(column);
            place(n, [straight | bit, (left | bit) >> 1, (right | bit) << 1], queens, boards);
            queens.pop();
        }
    }
}
