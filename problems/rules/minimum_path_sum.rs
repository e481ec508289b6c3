fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    if kind == "expensive" {
        grid.iter_mut().flatten().for_each(|cell| *cell = random.between(198, 200));
    }
}
