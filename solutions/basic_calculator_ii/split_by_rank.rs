// Split at the loosest operator first: into added parts, those into subtracted
// terms, and those into factors and divisors.
// Time O(n), extra space O(1).

fn evaluate_term(term: &str) -> i32 {
    term.split('*').fold(1, |product, part| {
        let mut numbers = part.split('/').map(|text| text.trim().parse::<i32>().unwrap());
        let factor = numbers.next().unwrap();
        numbers.fold(product * factor, |value, divisor| value / divisor)
    })
}

impl Solution {
    pub fn calculate(s: String) -> i32 {
        s.split('+').map(|part| part.split('-').map(evaluate_term).reduce(|left, right| left - right).unwrap()).sum()
    }
}
