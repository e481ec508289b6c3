// expect: wrong-answer
// Returns nothing unless every letter can be used.

impl Solution {
    pub fn longest_diverse_string(a: i32, b: i32, c: i32) -> String {
        let mut supplies = [(a, 'a'), (b, 'b'), (c, 'c')];
        let mut happy = String::new();
        loop {
            let allowed = supplies
                .iter_mut()
                .filter(|(left, letter)| *left > 0 && !happy.ends_with(&String::from_iter([*letter; 2])));
            let Some((left, letter)) = allowed.max() else {
                return if happy.len() as i32 == a + b + c { happy } else { String::new() };
            };
            *left -= 1;
            happy.push(*letter);
        }
    }
}
