// Colour the piles black and white in turn. Alice can take all of either colour, and with an odd
// total one colour has more stones. So she always wins.
// Time and extra space O(1).

impl Solution {
    pub fn stone_game(_piles: Vec<i32>) -> bool {
        true
    }
}
