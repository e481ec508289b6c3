/// Makes weights whose pairs come within one of the limit, and crowds in which few can share.
fn generate(random: &mut Random, kind: &str, people: &mut Vec<i32>, limit: &mut i32) {
    let limit = *limit;
    for index in 0..people.len() {
        let weight = match kind {
            "near-partners" if index % 2 == 1 => limit - people[index - 1] + random.between(-1, 1),
            "around-half" => limit / 2 + random.between(-2, 2),
            "heavy" if random.chance(0.9) => random.between(limit / 2, limit),
            _ => people[index],
        };
        people[index] = weight.clamp(1, limit);
    }
    if kind == "near-partners" {
        random.shuffle(people);
    }
}
