/// Only about one number in seven is happy, so many drafts move on to the next that is.
fn generate(random: &mut Random, kind: &str, n: &mut i32) {
    let step = |number: i32| number.to_string().bytes().map(|digit| i32::from(digit - b'0').pow(2)).sum();
    if kind != "extremes" && random.chance(0.7) {
        *n = (random.between(1, i32::MAX) >> random.below(26)).max(1);
    }
    if random.chance(0.4) {
        let is_happy = |&start: &i32| (0..30).fold(start, |number, _| step(number)) == 1;
        *n = (*n..=i32::MAX).find(is_happy).unwrap_or(*n);
    }
}
