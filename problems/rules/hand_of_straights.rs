/// Deals straights, which often overlap or lie end to end, and then may spoil a card or a straight.
fn generate(random: &mut Random, kind: &str, hand: &mut Vec<i32>, group_size: &mut i32) {
    const MOST: i32 = 1_000_000_000;
    if kind == "constant" {
        return;
    }
    let n = hand.len() as i32;
    let most = random.pick(&[2, 3, n.isqrt() + 1, n]).min(n);
    let size = if kind == "whole-hand" {
        n
    } else if random.chance(0.08) {
        1
    } else {
        random.between(2.min(n), most)
    };
    let base = hand[0];
    let close = kind != "extremes" && random.chance(0.7);
    let mut starts = hand[..(n / size) as usize].to_vec();
    if close {
        let end_to_end = random.chance(0.6);
        for (index, start) in (0..).zip(&mut starts) {
            *start = base + if end_to_end { index * size } else { random.between(0, n / 2) };
        }
    }
    *hand = starts.into_iter().flat_map(|start| (0..size).map(move |step| start.min(MOST + 1 - size) + step)).collect();
    *group_size = size;
    let place = random.below(hand.len());
    let other = random.pick(hand);
    match random.below(14) {
        0..=2 => hand[place] = (hand[place] + random.pick(&[-1, 1, size])).clamp(0, MOST),
        3 | 4 => hand[place] = other,
        5 if hand.len() < 10_000 => hand.push(other),
        6..=8 => {
            let last_straight = hand.len() - size as usize;
            let card = hand[last_straight];
            hand[last_straight..].fill(card);
        }
        _ => {}
    }
    helpers::sort_or_shuffle(random, kind, hand);
}
