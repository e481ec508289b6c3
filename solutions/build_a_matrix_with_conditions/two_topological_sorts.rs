// Rows and columns are independent. Sort the numbers topologically for each, and use their places
// in the two orders as coordinates.
// Time O(k^2 + c) for c conditions, extra space O(k + c).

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
    let mut followers = vec![Vec::new(); count + 1];
    let mut unmet = vec![0; count + 1];
    for pair in conditions {
        followers[pair[0] as usize].push(pair[1] as usize);
        unmet[pair[1] as usize] += 1;
    }
    let mut ready: Vec<usize> = (1..=count).filter(|&number| unmet[number] == 0).collect();
    let mut places = vec![0; count + 1];
    for place in 0..count {
        let number = ready.pop()?;
        places[number] = place;
        for &follower in &followers[number] {
            unmet[follower] -= 1;
            if unmet[follower] == 0 {
                ready.push(follower);
            }
        }
    }
    Some(places)
}
