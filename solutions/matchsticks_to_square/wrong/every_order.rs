// expect: time-limit
// Fills the sides in turn from any unused stick, and so tries each side in every order.

impl Solution {
    pub fn makesquare(mut matchsticks: Vec<i32>) -> bool {
        let total: i32 = matchsticks.iter().sum();
        total % 4 == 0 && lay(&mut matchsticks, 0, total / 4)
    }
}

fn lay(sticks: &mut [i32], filled: i32, side: i32) -> bool {
    for index in 0..sticks.len() {
        let stick = sticks[index];
        if filled + stick <= side {
            sticks.swap(0, index);
            if lay(&mut sticks[1..], (filled + stick) % side, side) {
                return true;
            }
            sticks.swap(0, index);
        }
    }
    sticks.is_empty()
}
