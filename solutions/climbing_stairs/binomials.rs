// A climb with k double moves has n - k moves, and any k of them may be the doubles. Add up those
// binomial coefficients.
// Time O(n^2), space O(1).

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let choose = |moves: i64, doubles: i64| (1..=doubles).fold(1, |ways, k| ways * (moves - doubles + k) / k);
        let n = i64::from(n);
        (0..=n / 2).map(|doubles| choose(n - doubles, doubles)).sum::<i64>() as i32
    }
}
