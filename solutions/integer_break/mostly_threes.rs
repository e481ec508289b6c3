// Parts of 3 are the best value. Take them until at most 4 is left, and keep that as the last
// part.
// Time O(n), extra space O(1).

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        // These two would be better left whole, which is not allowed.
        if n <= 3 {
            return n - 1;
        }
        let (mut left, mut product) = (n, 1);
        while left > 4 {
            left -= 3;
            product *= 3;
        }
        product * left
    }
}
