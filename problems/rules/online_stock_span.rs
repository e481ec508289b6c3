/// `drift` wanders upwards by small steps, for ties and long spans. `long-fall` declines for most of the days and then
/// climbs back in leaps, each of which covers many separate days.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    if kind != "drift" && kind != "long-fall" {
        return;
    }
    let count = calls.len() as i32;
    let mut price = random.between(count + 1, 100_000 - 2 * count);
    for (day, call) in (1..).zip(&mut calls[1..]) {
        price += if kind == "drift" {
            random.between(-2, 3)
        } else if day < count - 3 {
            -1
        } else {
            random.between(0, count)
        };
        *call = Call::Next(price.clamp(1, 100_000));
    }
}
