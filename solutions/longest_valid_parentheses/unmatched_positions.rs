// A stack holds the positions of the unmatched brackets. After a pair is matched, everything since
// the position on top is balanced.
// Time and extra space O(n).

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        // The bottom entry is the last stray `)`, or the position before the string.
        let mut unmatched = vec![-1];
        let mut longest = 0;
        for (position, bracket) in (0..).zip(s.chars()) {
            if bracket == '(' {
                unmatched.push(position);
                continue;
            }
            unmatched.pop();
            match unmatched.last() {
                Some(before) => longest = longest.max(position - before),
                None => unmatched.push(position),
            }
        }
        longest
    }
}
