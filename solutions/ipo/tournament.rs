// Rank the projects by profit, and build a tree that holds the lowest threshold of each range of
// ranks. Walking down it finds the best open project, which is then struck out.
// Time O(n log n), space O(n).

impl Solution {
    pub fn find_maximized_capital(k: i32, w: i32, profits: Vec<i32>, capital: Vec<i32>) -> i32 {
        let mut projects: Vec<(i32, i32)> = profits.into_iter().zip(capital).collect();
        projects.sort_unstable_by(|a, b| b.cmp(a));
        let leaves = projects.len().next_power_of_two();
        let mut lowest = vec![i32::MAX; 2 * leaves];
        for (rank, &(_, threshold)) in projects.iter().enumerate() {
            lowest[leaves + rank] = threshold;
        }
        for node in (1..leaves).rev() {
            lowest[node] = lowest[2 * node].min(lowest[2 * node + 1]);
        }
        let mut wealth = w;
        for _ in 0..k {
            if lowest[1] > wealth {
                break;
            }
            let mut node = 1;
            while node < leaves {
                node = if lowest[2 * node] <= wealth { 2 * node } else { 2 * node + 1 };
            }
            wealth += projects[node - leaves].0;
            lowest[node] = i32::MAX;
            while node > 1 {
                node /= 2;
                lowest[node] = lowest[2 * node].min(lowest[2 * node + 1]);
            }
        }
        wealth
    }
}
