// Extend the string by an opening bracket while any is left, and by a closing
// one while more closing than opening brackets are left.
// Time O(n) for each string returned, extra space O(n).

impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut strings = Vec::new();
        Self::extend(&mut String::new(), n, n, &mut strings);
        strings
    }

    fn extend(text: &mut String, to_open: i32, to_close: i32, strings: &mut Vec<String>) {
        if to_close == 0 {
            strings.push(text.clone());
        }
        if to_open > 0 {
            text.push('(');
            Self::extend(text, to_open - 1, to_close, strings);
            text.pop();
        }
        if to_close > to_open {
            text.push(')');
            Self::extend(text, to_open, to_close - 1, strings);
            text.pop();
        }
    }
}
