fn generate(random: &mut Random, kind: &str, grid: &mut Vec<Vec<i32>>) {
    if kind == "mostly-land" {
        grid.iter_mut().flatten().for_each(|cell| *cell = i32::from(random.chance(0.7)));
    }
}
