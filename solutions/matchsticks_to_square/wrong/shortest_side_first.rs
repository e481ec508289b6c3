// expect: wrong-answer
// Gives each stick to the shortest side, and never reconsiders.

impl Solution {
    pub fn makesquare(mut matchsticks: Vec<i32>) -> bool {
        matchsticks.sort_unstable();
        let mut sides = [0; 4];
        for stick in matchsticks.iter().rev() {
            sides[0] += stick;
            sides.sort_unstable();
        }
        sides[0] == sides[3]
    }
}
