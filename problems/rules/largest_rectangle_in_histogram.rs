fn generate(random: &mut Random, kind: &str, heights: &mut Vec<i32>) {
    match kind {
        "full" => heights.fill(10_000),
        "hills" => {
            let mut level = heights[0];
            for height in heights {
                level = (level + random.between(-3, 3)).clamp(0, 10_000);
                *height = level;
            }
        }
        _ => {}
    }
}
