fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    if kind == "expensive" {
        for cell in grid.iter_mut().flatten() {
            *cell = random.between(198, 200);
        }
    }
}
