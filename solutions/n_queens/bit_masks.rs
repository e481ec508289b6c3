// Place one queen in each row. Three masks hold the columns of that row which are attacked from
// straight above and along each diagonal; the diagonal masks shift as we go down.
// Time O(n!), extra space O(n).

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, [0; 3], &mut Vec::new(), &mut boards);
        boards
    }
}

fn place(n: usize, [straight, left, right]: [u32; 3], queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
    if queens.len() == n {
        let draw = |&queen: &usize| (0..n).map(|column| if column == queen { 'Q' } else { '.' }).collect();
        boards.push(queens.iter().map(draw).collect());
        return;
    }
    for column in 0..n {
        let bit = 1 << column;
        if (straight | left | right) & bit == 0 {
            queens.push(column);
            place(n, [straight | bit, (left | bit) >> 1, (right | bit) << 1], queens, boards);
            queens.pop();
        }
    }
}
