fn validate(x: i32, y: i32) -> Result<(), String> {
    if x.abs() + y.abs() <= 300 { Ok(()) } else { Err("|x| + |y| must be at most 300".into()) }
}

/// Shortcuts fail near the start, the axes and the diagonals, so the kinds aim there, on every side of the start.
fn generate(random: &mut Random, kind: &str, x: &mut i32, y: &mut i32) {
    let reach = random.between(x.abs() / 2, x.abs().max(40)).min(297);
    let off = random.between(0, 3);
    let first = random.between(0, reach);
    let mut sizes = match kind {
        "near" => {
            let most = random.pick(&[2, 4, 9]);
            [random.between(0, most), random.between(0, most)]
        }
        "axis" => [reach, off],
        "diagonal" => [reach / 2, reach / 2 + off],
        _ => [first, reach - first],
    };
    random.shuffle(&mut sizes);
    [*x, *y] = sizes.map(|size| size * random.pick(&[-1, 1]));
}
