// Noise is given one dominant colour, and the new colour is often in the image already.
fn generate(random: &mut Random, kind: &str, image: &mut Vec<Vec<i32>>, sr: &mut i32, sc: &mut i32, color: &mut i32) {
    let (rows, columns) = (image.len(), image[0].len());
    let original = image[*sr as usize][*sc as usize];
    if ["random", "extremes", "dense", "wide", "tall"].contains(&kind) {
        for pixel in image.iter_mut().flatten() {
            if random.chance(0.65) {
                *pixel = original;
            }
        }
    }
    if random.chance(0.25) {
        *color = image[random.below(rows)][random.below(columns)];
    } else if *color == original && random.chance(0.8) {
        *color ^= 1;
    }
}

fn explain(image: &[Vec<i32>], sr: i32, sc: i32, _color: i32, row: usize, column: usize) -> String {
    let start = (sr as usize, sc as usize);
    let patches = helpers::regions(image, image[start.0][start.1]);
    match patches.iter().find(|patch| patch.contains(&(row, column))) {
        None => "its colour is not that of the start, so it stays".into(),
        Some(patch) if patch.contains(&start) => "it is in the same patch as the start, so it is painted".into(),
        Some(_) => "it has the colour of the start but is cut off from it, so it stays".into(),
    }
}
