// The first map usually covers the second, but for a few holes.
fn generate(random: &mut Random, kind: &str, grid1: &mut Vec<Vec<i32>>, grid2: &mut Vec<Vec<i32>>) {
    if kind == "random" {
        return;
    }
    let (rows, columns) = (grid1.len(), grid1[0].len());
    for (first, second) in grid1.iter_mut().flatten().zip(grid2.iter().flatten()) {
        *first |= second;
    }
    let holes = random.below(3 + rows * columns / 20) * random.below(2) + random.below(2);
    for _ in 0..holes {
        grid1[random.below(rows)][random.below(columns)] = 0;
    }
}
