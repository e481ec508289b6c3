// expect: wrong-answer
// The count of tens wraps at 32,768, and then the till seems to have none.
impl Solution {
    pub fn lemonade_change(bills: Vec<i32>) -> bool {
        let (mut fives, mut tens) = (0, 0_i16);
        for bill in bills {
            match bill {
                5 => fives += 1,
                10 => (fives, tens) = (fives - 1, tens.wrapping_add(1)),
                _ if tens > 0 => (fives, tens) = (fives - 1, tens - 1),
                _ => fives -= 3,
            }
            if fives < 0 {
                return false;
            }
        }
        true
    }
}
