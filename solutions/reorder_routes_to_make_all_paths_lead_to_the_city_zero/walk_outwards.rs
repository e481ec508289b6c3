// Walk the tree outwards from city 0, ignoring directions. Each road that points the way of the
// walk must be reversed.
// Time O(n), extra space O(n).

impl Solution {
    pub fn min_reorder(n: i32, connections: Vec<Vec<i32>>) -> i32 {
        let mut roads = vec![Vec::new(); n as usize];
        for road in &connections {
            let (from, to) = (road[0] as usize, road[1] as usize);
            roads[from].push((to, true));
            roads[to].push((from, false));
        }
        let mut reversals = 0;
        let mut stack = vec![(0, None)];
        while let Some((city, parent)) = stack.pop() {
            for &(neighbour, points_away) in &roads[city] {
                if Some(neighbour) != parent {
                    reversals += i32::from(points_away);
                    stack.push((neighbour, Some(city)));
                }
            }
        }
        reversals
    }
}
