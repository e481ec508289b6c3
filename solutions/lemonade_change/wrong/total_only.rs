// expect: wrong-answer
// Tracks the money in the till, but not which bills make it up.

impl Solution {
    pub fn lemonade_change(bills: Vec<i32>) -> bool {
        let mut till = 0;
        for bill in bills {
            if till < bill - 5 {
                return false;
            }
            till += 5;
        }
        true
    }
}
