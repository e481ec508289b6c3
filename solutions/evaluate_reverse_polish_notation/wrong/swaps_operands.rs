// expect: wrong-answer
// Takes the first value popped for the left operand of a subtraction.

impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut stack: Vec<i32> = Vec::new();
        for token in tokens {
            let value = token.parse().unwrap_or_else(|_| {
                let (right, left) = (stack.pop().unwrap(), stack.pop().unwrap());
                match token.as_str() {
                    "+" => left + right,
                    "-" => right - left,
                    "*" => left * right,
                    _ => left / right,
                }
            });
            stack.push(value);
        }
        stack[0]
    }
}
