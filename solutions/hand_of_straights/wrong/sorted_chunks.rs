// expect: wrong-answer
// Cuts the sorted hand into blocks, although straights may overlap.

impl Solution {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        hand.sort_unstable();
        hand.chunks(group_size as usize)
            .all(|block| block.len() == group_size as usize && block.windows(2).all(|pair| pair[0] + 1 == pair[1]))
    }
}
