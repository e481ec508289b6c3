// Write the letter with the most copies left, among those that would not make three in a row.
// Time and space O(a + b + c).

impl Solution {
    pub fn longest_diverse_string(a: i32, b: i32, c: i32) -> String {
        let mut supplies = [(a, 'a'), (b, 'b'), (c, 'c')];
        let mut happy = String::new();
        loop {
            let allowed = supplies
                .iter_mut()
                .filter(|(left, letter)| *left > 0 && !happy.ends_with(&String::from_iter([*letter; 2])));
            let Some((left, letter)) = allowed.max() else { return happy };
            *left -= 1;
            happy.push(*letter);
        }
    }
}
