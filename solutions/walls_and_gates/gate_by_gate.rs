// Search from each gate in turn, a level at a time, going on only where the distance improves.
// Time O(gates * n) at worst for n cells, extra space O(n).

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        for gate in 0..rows * columns {
            if rooms[gate / columns][gate % columns] != 0 {
                continue;
            }
            let (mut level, mut distance) = (vec![(gate / columns, gate % columns)], 0);
            while !level.is_empty() {
                distance += 1;
                for (row, column) in std::mem::take(&mut level) {
                    for (r, c) in [
                        (row.wrapping_sub(1), column),
                        (row + 1, column),
                        (row, column.wrapping_sub(1)),
                        (row, column + 1),
                    ] {
                        if r < rows && c < columns && rooms[r][c] > distance {
                            rooms[r][c] = distance;
                            level.push((r, c));
                        }
                    }
                }
            }
        }
    }
}
