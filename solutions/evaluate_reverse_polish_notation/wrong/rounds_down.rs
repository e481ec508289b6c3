// expect: wrong-answer
// Rounds a quotient down instead of toward zero.

impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut stack: Vec<i32> = Vec::new();
        for token in tokens {
            let value = token.parse().unwrap_or_else(|_| {
                let (right, left) = (stack.pop().unwrap(), stack.pop().unwrap());
                match token.as_str() {
                    "+" => left + right,
                    "-" => left - right,
                    "*" => left * right,
                    _ => (f64::from(left) / f64::from(right)).floor() as i32,
                }
            });
            stack.push(value);
        }
        stack[0]
    }
}
