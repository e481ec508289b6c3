// expect: time-limit
// Never stores a count.

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut known = vec![vec![None; amount as usize + 1]; coins.len() + 1];
        Self::count(amount, &coins, &mut known)
    }

    fn count(owed: i32, coins: &[i32], known: &mut [Vec<Option<i32>>]) -> i32 {
        if owed == 0 {
            return 1;
        }
        if owed < 0 || coins.is_empty() {
            return 0;
        }
        if let Some(ways) = known[coins.len()][owed as usize] {
            return ways;
        }
        let ways = Self::count(owed - coins[0], coins, known) + Self::count(owed, &coins[1..], known);
        ways
    }
}
