// Both ends are usually open. Noise is about as thick as it can be without cutting every path.
fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    let last = grid.len() - 1;
    if ["snake", "spiral", "checker", "constant"].contains(&kind) {
        let open = grid[0][0];
        let flipped = random.chance(0.5);
        let draft = grid.clone();
        for row in 0..=last {
            for column in 0..=last {
                grid[row][column] = open ^ if flipped { draft[column][row] } else { draft[row][column] };
            }
        }
    } else {
        let density = random.pick(&[0.2, 0.4, 0.5, 0.55]);
        for cell in grid.iter_mut().flatten() {
            *cell = i32::from(random.chance(density));
        }
    }
    if random.chance(0.9) {
        grid[0][0] = 0;
        grid[last][last] = 0;
    }
}
