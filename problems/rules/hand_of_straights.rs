/// Deals straights, which often overlap, and then changes one card about half the time.
fn generate(random: &mut Random, kind: &str, hand: &mut Vec<i32>, group_size: &mut i32) {
    const MOST: i32 = 1_000_000_000;
    if kind == "constant" {
        return;
    }
    let n = hand.len() as i32;
    let most = random.pick(&[3, n.isqrt() + 1, n]).min(n);
    let size = if kind == "whole-hand" {
        n
    } else if random.chance(0.08) {
        1
    } else {
        random.between(2.min(n), most)
    };
    let base = hand[0];
    let close = kind != "extremes" && random.chance(0.7);
    let starts: Vec<i32> = hand[..(n / size) as usize]
        .iter()
        .map(|&card| if close { base + random.between(0, n / 2) } else { card })
        .collect();
    *hand = starts.into_iter().flat_map(|start| (0..size).map(move |step| start.min(MOST + 1 - size) + step)).collect();
    *group_size = size;
    let place = random.below(hand.len());
    let other = random.pick(hand);
    match random.below(10) {
        0..=2 => hand[place] = (hand[place] + random.pick(&[-1, 1, size])).clamp(0, MOST),
        3 | 4 => hand[place] = other,
        5 if hand.len() < 10_000 => hand.push(other),
        _ => {}
    }
    helpers::sort_or_shuffle(random, kind, hand);
}
