/// In a long random list the best walls are near the ends; a hill moves them inwards.
fn generate(random: &mut Random, kind: &str, height: &mut Vec<i32>) {
    let n = height.len();
    if kind == "hill" {
        let peak = random.below(n);
        for (index, wall) in height.iter_mut().enumerate() {
            let fall = (20_000 * index.abs_diff(peak) / n) as i32;
            *wall = random.between(0, (10_000 - fall).max(2));
        }
    } else if kind == "tallest" {
        height.fill(10_000);
    }
}
