fn validate(maze: &[Vec<char>], entrance: &[i32]) -> Result<(), String> {
    if maze[entrance[0] as usize][entrance[1] as usize] == '.' {
        Ok(())
    } else {
        Err("the entrance must be an empty cell".into())
    }
}

/// A random maze has an exit close by. Most kinds wall up the border, and open only a few cells of it again.
fn generate(random: &mut Random, kind: &str, maze: &mut Vec<Vec<char>>, entrance: &mut Vec<i32>) {
    let (rows, columns) = (maze.len(), maze[0].len());
    let mut start = (random.below(rows), random.below(columns));
    if rows > 2 && columns > 2 && !["random", "extremes"].contains(&kind) {
        let is_winding = kind == "snake";
        let walls = if ["hall", "sealed"].contains(&kind) { 0.0 } else { random.pick(&[0.1, 0.25, 0.35]) };
        let mut border = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                let is_wall = if helpers::is_on_border(maze, row, column) {
                    border.push((row, column));
                    true
                } else if is_winding {
                    row % 2 == 0 && column != if row % 4 == 0 { 1 } else { columns - 2 }
                } else {
                    random.chance(walls)
                };
                maze[row][column] = if is_wall { '+' } else { '.' };
            }
        }
        if is_winding {
            start = (0, 1);
            border.retain(|&(row, _)| row == rows - 1);
        }
        for _ in 0..if kind == "sealed" { 0 } else { random.between(1, 3) } {
            let (row, column) = random.pick(&border);
            maze[row][column] = '.';
            maze[row.clamp(1, rows - 2)][column.clamp(1, columns - 2)] = '.';
        }
    }
    maze[start.0][start.1] = '.';
    *entrance = vec![start.0 as i32, start.1 as i32];
}
