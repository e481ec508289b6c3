// Start every number at level 0, and push each one past those that must precede it until nothing
// moves. Only a cycle keeps that going for k rounds. Then rank the numbers by level.
// Time O(k^2 + k c) for c conditions, extra space O(k).

impl Solution {
    pub fn build_matrix(k: i32, row_conditions: Vec<Vec<i32>>, col_conditions: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let side = k as usize;
        let (Some(rows), Some(columns)) = (places(side, &row_conditions), places(side, &col_conditions)) else {
            return Vec::new();
        };
        let mut matrix = vec![vec![0; side]; side];
        for number in 1..=side {
            matrix[rows[number]][columns[number]] = number as i32;
        }
        matrix
    }
}

/// Each number's place along one axis, or `None` if the conditions form a cycle.
fn places(count: usize, conditions: &[Vec<i32>]) -> Option<Vec<usize>> {
    let mut levels = vec![0; count + 1];
    for _ in 0..count {
        let mut moved = false;
        for pair in conditions {
            let (before, after) = (pair[0] as usize, pair[1] as usize);
            if levels[after] <= levels[before] {
                levels[after] = levels[before] + 1;
                moved = true;
            }
        }
        if !moved {
            let rank =
                |number: usize| (1..=count).filter(|&other| (levels[other], other) < (levels[number], number)).count();
            return Some((0..=count).map(rank).collect());
        }
    }
    None
}
