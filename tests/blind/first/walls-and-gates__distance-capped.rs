// Mistake: The search stops after rows plus columns steps.
// Breaks on: A winding corridor longer than the rows and columns together.

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (m, n) = (rooms.len(), rooms[0].len());
        let mut level: Vec<_> = (0..m * n)
            .map(|i| (i / n, i % n))
            .filter(|&(r, c)| rooms[r][c] == 0)
            .collect();
        for d in 1..=m + n {
            let mut next = vec![];
            for (r, c) in level {
                for (i, j) in [
                    (r + 1, c),
                    (r.wrapping_sub(1), c),
                    (r, c + 1),
                    (r, c.wrapping_sub(1)),
                ] {
                    if i < m && j < n && rooms[i][j] == i32::MAX {
                        rooms[i][j] = d as i32;
                        next.push((i, j));
                    }
                }
            }
            level = next;
        }
    }
}
