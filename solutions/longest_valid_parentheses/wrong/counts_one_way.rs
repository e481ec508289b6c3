// expect: wrong-answer
// Scans only from the left, so it misses every run that follows an unclosed bracket.

impl Solution {
    pub fn longest_valid_parentheses(s: String) -> i32 {
        scan(s.chars(), '(')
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
