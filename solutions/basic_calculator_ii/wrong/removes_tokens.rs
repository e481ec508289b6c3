// expect: time-limit
// Collapses one operator at a time in a list of tokens, and shifts the rest
// each time: O(n^2).

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let text = s.replace(' ', "");
        let mut tokens: Vec<String> = text
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
            .map(|token| String::from_utf8_lossy(token).into())
            .collect();
        for rank in ["*/", "+-"] {
            let mut index = 1;
            while index < tokens.len() {
                if !rank.contains(&tokens[index]) {
                    index += 2;
                    continue;
                }
                let operator = tokens.remove(index);
                let right: i32 = tokens.remove(index).parse().unwrap();
                let left: i32 = tokens[index - 1].parse().unwrap();
                let value = match operator.as_str() {
                    "*" => left * right,
                    "/" => left / right,
                    "+" => left + right,
                    _ => left - right,
                };
                tokens[index - 1] = value.to_string();
            }
        }
        tokens[0].parse().unwrap()
    }
}
