// expect: wrong-answer
// Writes two of a letter whenever it can, and so wastes separators.

impl Solution {
    pub fn longest_diverse_string(a: i32, b: i32, c: i32) -> String {
        let mut supplies = [(a, 'a'), (b, 'b'), (c, 'c')];
        let mut happy = String::new();
        loop {
            let allowed = supplies.iter_mut().filter(|(left, letter)| *left > 0 && !happy.ends_with(*letter));
            let Some((left, letter)) = allowed.max() else { return happy };
            for _ in 0..2.min(*left) {
                *left -= 1;
                happy.push(*letter);
            }
        }
    }
}
