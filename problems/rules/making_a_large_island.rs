fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    if kind == "mostly-land" {
        for cell in grid.iter_mut().flatten() {
            *cell = i32::from(random.chance(0.7));
        }
    }
}
