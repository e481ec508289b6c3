/// Makes games in which the limit matters: a few prizes to race for, or piles that grow towards the end.
fn generate(random: &mut Random, kind: &str, piles: &mut Vec<i32>) {
    if kind == "prizes" {
        let share = random.pick(&[0.03, 0.1, 0.3]);
        for pile in piles.iter_mut() {
            *pile = if random.chance(share) { random.between(5000, 10_000) } else { random.between(1, 4) };
        }
    } else if kind == "growing" {
        let ratio = random.pick(&[0.5, 0.8, 0.95]);
        let mut size = 10_000.0;
        for pile in piles.iter_mut().rev() {
            *pile = (size as i32 - random.between(0, 3)).max(1);
            size *= ratio;
        }
    }
}
