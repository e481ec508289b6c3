// expect: wrong-answer
// Lets both players take the larger end, which can uncover a much larger pile.

impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        let (mut row, mut lead, mut sign) = (&piles[..], 0, 1);
        while let Some(&last) = row.last() {
            lead += sign * row[0].max(last);
            row = if row[0] >= last { &row[1..] } else { &row[..row.len() - 1] };
            sign = -sign;
        }
        lead > 0
    }
}
