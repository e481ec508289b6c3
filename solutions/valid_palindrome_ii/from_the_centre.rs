// A removal moves the centre half a step to the left or right. Count the pairs that match outwards
// from each new centre, and see whether they meet those that match inwards from the ends.
// Time O(n), extra space O(1).

impl Solution {
    pub fn valid_palindrome(s: String) -> bool {
        let letters = s.as_bytes();
        let outer = letters.iter().zip(letters.iter().rev()).take_while(|(a, b)| a == b).count();
        [&letters[1..], &letters[..letters.len() - 1]].into_iter().any(|rest| {
            let half = rest.len() / 2;
            let outwards = rest[..half].iter().rev().zip(&rest[rest.len() - half..]);
            outer + outwards.take_while(|(a, b)| a == b).count() >= half
        })
    }
}
