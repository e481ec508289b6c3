// expect: wrong-answer
// Measures only from the point added last, not from the whole tree.

impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut outside: Vec<(i32, &[i32])> = points.iter().map(|point| (i32::MAX, point.as_slice())).collect();
        outside[0].0 = 0;
        let mut total = 0;
        while let Some(nearest) = (0..outside.len()).min_by_key(|&index| outside[index].0) {
            let (cost, added) = outside.swap_remove(nearest);
            total += cost;
            for (distance, point) in &mut outside {
                *distance = (point[0] - added[0]).abs() + (point[1] - added[1]).abs();
            }
        }
        total
    }
}
