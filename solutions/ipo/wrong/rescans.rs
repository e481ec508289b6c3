// expect: time-limit
// Looks through all the remaining projects at every turn: O(k * n).

impl Solution {
    pub fn find_maximized_capital(k: i32, w: i32, profits: Vec<i32>, capital: Vec<i32>) -> i32 {
        let mut projects: Vec<(i32, i32)> = profits.into_iter().zip(capital).collect();
        let mut wealth = w;
        for _ in 0..k {
            let Some(best) =
                (0..projects.len()).filter(|&index| projects[index].1 <= wealth).max_by_key(|&index| projects[index].0)
            else {
                break;
            };
            wealth += projects.swap_remove(best).0;
        }
        wealth
    }
}
