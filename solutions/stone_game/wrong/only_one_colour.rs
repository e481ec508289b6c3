// expect: wrong-answer
// Gives Alice the second, fourth and later alternate piles, although she may choose the others.

impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        piles.chunks(2).map(|pair| pair[1] - pair[0]).sum::<i32>() > 0
    }
}
