fn generate(_random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    if kind == "full" {
        for row in grid.iter_mut() {
            row.fill(1);
        }
    }
}
