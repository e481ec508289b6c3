// The new shape usually fits, or is one row or column off.
fn generate(random: &mut Random, _kind: &str, mat: &mut Vec<Vec<i32>>, r: &mut i32, c: &mut i32) {
    let cells = (mat.len() * mat[0].len()) as i32;
    let heights: Vec<i32> = (1..=300).filter(|height| cells % height == 0 && cells / height <= 300).collect();
    if random.chance(0.9) {
        *r = random.pick(&heights);
        *c = cells / *r;
        if random.chance(0.25) {
            let side = if random.chance(0.5) { r } else { c };
            *side = (*side + random.pick(&[-1, 1])).clamp(1, 300);
        }
    }
}
