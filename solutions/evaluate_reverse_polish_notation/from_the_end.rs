// Read backwards: the last token is the outermost operator, preceded by its
// right operand and, before that, its left.
// Time O(n), extra space O(n).

impl Solution {
    pub fn eval_rpn(mut tokens: Vec<String>) -> i32 {
        Self::evaluate(&mut tokens)
    }

    fn evaluate(tokens: &mut Vec<String>) -> i32 {
        let token = tokens.pop().unwrap();
        let apply: fn(i32, i32) -> i32 = match token.as_str() {
            "+" => |left, right| left + right,
            "-" => |left, right| left - right,
            "*" => |left, right| left * right,
            "/" => |left, right| left / right,
            number => return number.parse().unwrap(),
        };
        let right = Self::evaluate(tokens);
        apply(Self::evaluate(tokens), right)
    }
}
