// Mistake: The stack is packed two bits a bracket into one 64-bit integer, so the oldest brackets fall off.
// Breaks on: It fails on nesting that is more than 32 deep.
impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut stack = 0u64;
        for ch in s.chars() {
            let kind = match ch {
                '(' | ')' => 1,
                '[' | ']' => 2,
                _ => 3,
            };
            if "([{".contains(ch) {
                stack = (stack << 2) | kind;
            } else if stack & 3 == kind {
                stack >>= 2;
            } else {
                return false;
            }
        }
        stack == 0
    }
}
