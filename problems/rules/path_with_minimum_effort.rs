/// On noise the answer is nearly always set beside a corner. These kinds hide a gentle, winding way through cliffs.
fn generate(random: &mut Random, kind: &str, heights: &mut Vec<Vec<i32>>) {
    let (rows, columns) = (heights.len(), heights[0].len());
    let path_value = heights[0][0];
    let step = random.pick(&[1, 5, 90]);
    for (row, cells) in heights.iter_mut().enumerate() {
        for (column, height) in cells.iter_mut().enumerate() {
            *height = match kind {
                "snake" | "spiral" if *height == path_value => 1 + random.between(0, step),
                "snake" | "spiral" => random.between(1000, 1_000_000),
                "low-hills" => random.between(1, 10 * step),
                "slope" => (row + column) as i32 * 50 * step + random.between(1, 100 * step),
                _ => *height,
            };
        }
    }
    if kind == "trail" {
        // A random depth-first walk, which changes height a little with each step away from the start.
        let mut seen = HashSet::from([(0, 0)]);
        let mut trail = vec![(0, 0)];
        while let Some(&(row, column)) = trail.last().filter(|&&cell| cell != (rows - 1, columns - 1)) {
            let mut next = helpers::neighbours(heights, row, column);
            next.retain(|cell| !seen.contains(cell));
            if next.is_empty() {
                trail.pop();
            } else {
                let cell = random.pick(&next);
                seen.insert(cell);
                trail.push(cell);
            }
        }
        let mut height = 1;
        for (row, column) in trail {
            heights[row][column] = height;
            height += random.between(step / 2, step);
        }
    }
}
