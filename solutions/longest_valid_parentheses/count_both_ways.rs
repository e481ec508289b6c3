// Count brackets from the left, and start again when the closing ones lead. That misses runs after
// an unclosed bracket, which the same scan from the right finds.
// Time O(n), extra space O(1).

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        scan(s.chars(), '(').max(scan(s.chars().rev(), ')'))
    }
}

fn scan(brackets: impl Iterator<Item = char>, opener: char) -> i32 {
    let (mut opened, mut closed, mut longest) = (0, 0, 0);
    for bracket in brackets {
        if bracket == opener {
            opened += 1;
        } else {
            closed += 1;
        }
        if closed > opened {
            (opened, closed) = (0, 0);
        } else if closed == opened {
            longest = longest.max(2 * closed);
        }
    }
    longest
}
