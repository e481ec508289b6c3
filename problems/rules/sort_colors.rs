/// Adds long stretches of one colour with a few strays among them.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>) {
    if kind == "one-colour-dominates" {
        let colour = random.between(0, 2);
        for value in nums.iter_mut() {
            if random.chance(0.9) {
                *value = colour;
            }
        }
    }
}
