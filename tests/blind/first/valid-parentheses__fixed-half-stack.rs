// Mistake: The stack has room for half of the longest string, as if every bracket were closed.
// Breaks on: A string with more than 5000 brackets open at once.

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut stack = [0u8; 5000];
        let mut top = 0;
        for b in s.bytes() {
            match b {
                b'(' | b'[' | b'{' => {
                    stack[top] = if b == b'(' { b')' } else { b + 2 };
                    top += 1;
                }
                _ => {
                    if top == 0 || stack[top - 1] != b {
                        return false;
                    }
                    top -= 1;
                }
            }
        }
        top == 0
    }
}
