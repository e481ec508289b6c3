fn generate(_random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    if kind == "full" {
        grid.iter_mut().for_each(|row| row.fill(1));
    }
}
