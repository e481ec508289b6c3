/// Mostly puts success at or beside the product of some pair, where rounding and ties decide the count.
fn generate(random: &mut Random, kind: &str, spells: &mut Vec<i32>, potions: &mut Vec<i32>, success: &mut i64) {
    if kind == "few-potion-values" {
        let values = [random.pick(potions), random.pick(potions), random.pick(potions)];
        potions.iter_mut().for_each(|potion| *potion = random.pick(&values));
    }
    if random.chance(0.9) {
        let product = i64::from(random.pick(spells)) * i64::from(random.pick(potions));
        *success = (product + random.pick(&[-1, 0, 0, 1])).clamp(1, 10_000_000_000);
    }
    if kind == "weak-spells" {
        spells.iter_mut().step_by(2).for_each(|spell| *spell = random.between(1, 4));
    }
}
