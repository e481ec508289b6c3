// Mistake: Nine-digit chunks are multiplied and summed in 64 bits before any carry is resolved.
// Breaks on: It fails on two very long numbers made of large digits.
impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        const BASE: u64 = 1_000_000_000;
        let chunks = |s: &str| -> Vec<u64> {
            s.as_bytes()
                .rchunks(9)
                .map(|chunk| {
                    chunk
                        .iter()
                        .fold(0, |value, d| value * 10 + (d - b'0') as u64)
                })
                .collect()
        };
        let (a, b) = (chunks(&num1), chunks(&num2));
        let mut product = vec![0u64; a.len() + b.len()];
        for (i, x) in a.iter().enumerate() {
            for (j, y) in b.iter().enumerate() {
                product[i + j] += x * y;
            }
        }
        for i in 1..product.len() {
            product[i] += product[i - 1] / BASE;
            product[i - 1] %= BASE;
        }
        let text: String = product
            .iter()
            .rev()
            .map(|chunk| format!("{:09}", chunk))
            .collect();
        match text.trim_start_matches('0') {
            "" => "0".to_string(),
            digits => digits.to_string(),
        }
    }
}
