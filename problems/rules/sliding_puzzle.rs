fn validate(board: &[Vec<i32>]) -> Result<(), String> {
    if HashSet::<i32>::from_iter(board.concat()).len() == 6 { Ok(()) } else { Err("a tile appears twice".into()) }
}

// Half of all trays cannot be solved; most of those are mended by swapping two tiles.
fn generate(random: &mut Random, _kind: &str, board: &mut Vec<Vec<i32>>) {
    let mut tiles = random.distinct(6, 0, 5);
    let inversions: usize =
        (0..6).map(|i| tiles[i..].iter().filter(|&&later| later != 0 && later < tiles[i]).count()).sum();
    if inversions % 2 == 1 && random.chance(0.6) {
        for tile in &mut tiles {
            if matches!(tile, 1 | 2) {
                *tile = 3 - *tile;
            }
        }
    }
    *board = tiles.chunks(3).map(<[i32]>::to_vec).collect();
}
