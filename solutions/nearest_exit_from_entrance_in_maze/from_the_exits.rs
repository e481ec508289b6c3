// Spread inwards from all the exits at once, a layer at a time, until a layer holds the entrance.
// Time O(n) for n cells, extra space O(n).

impl Solution {
    pub fn nearest_exit(mut maze: Vec<Vec<char>>, entrance: Vec<i32>) -> i32 {
        let (rows, columns) = (maze.len(), maze[0].len());
        let start = (entrance[0] as usize, entrance[1] as usize);
        let mut layer: Vec<(usize, usize)> = (0..rows)
            .flat_map(|row| [(row, 0), (row, columns - 1)])
            .chain((0..columns).flat_map(|column| [(0, column), (rows - 1, column)]))
            .filter(|&cell| cell != start)
            .collect();
        let mut steps = 0;
        while !layer.is_empty() {
            for (row, column) in std::mem::take(&mut layer) {
                if (row, column) == start {
                    return steps;
                }
                if row < rows && column < columns && maze[row][column] == '.' {
                    maze[row][column] = '+';
                    layer.extend([
                        (row + 1, column),
                        (row, column + 1),
                        (row.wrapping_sub(1), column),
                        (row, column.wrapping_sub(1)),
                    ]);
                }
            }
            steps += 1;
        }
        -1
    }
}
