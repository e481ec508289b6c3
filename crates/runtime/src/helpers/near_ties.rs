//! Quantities that differ by as little as their bounds allow, so that floating point takes them to be equal.

use super::Random;

/// Two fractions `[numerator, denominator]` of positive numbers within the bounds, whose cross products differ by 1.
/// The first is the smaller. Both bounds must be 2 or more.
pub fn near_ratios(random: &mut Random, most_numerator: i64, most_denominator: i64) -> [[i64; 2]; 2] {
    // Neighbours in the Stern-Brocot tree stay neighbours when one is added to the other.
    let mut pair = [[0, 1], [1, 0]];
    let room = |fraction: [i64; 2], step: [i64; 2]| {
        let steps = |most: i64, part: usize| (most - fraction[part]).checked_div(step[part]).unwrap_or(i64::MAX);
        steps(most_numerator, 0).min(steps(most_denominator, 1))
    };
    // The walk heads for a ratio at which both parts can grow large.
    let aim = most_numerator as f64 / most_denominator as f64 * (0.6 + 0.8 * random.fraction());
    let aim = aim.clamp(1.0 / (most_denominator as f64 - 0.5), most_numerator as f64 - 0.5);
    while room(pair[0], pair[1]) > 0 {
        let distance = |[numerator, denominator]: [i64; 2]| (numerator as f64 - aim * denominator as f64).abs();
        let moved = usize::from(distance(pair[1]) > distance(pair[0]));
        let step = pair[1 - moved];
        let steps = ((distance(pair[moved]) / distance(step)) as i64).clamp(1, room(pair[moved], step));
        pair[moved] = [pair[moved][0] + steps * step[0], pair[moved][1] + steps * step[1]];
    }
    pair
}

/// Two points with coordinates from 0 to `most`, whose squared distances from the origin differ by 1.
/// The first is the nearer. `most` must be 4 or more.
pub fn near_distances(random: &mut Random, most: i64) -> [[i64; 2]; 2] {
    // (2k)^2 + (k - 1)^2 is 5k^2 - 2k + 1, and (2k - 1)^2 + (k + 1)^2 is 5k^2 - 2k + 2.
    let k = random.between_long((most / 3).max(2), most / 2);
    let mut points = [[2 * k, k - 1], [2 * k - 1, k + 1]];
    for point in &mut points {
        random.shuffle(point);
    }
    points
}

/// Two lists of `count` numbers from 0 to `most`, with large sums that differ by 1. The first sum is the smaller.
/// `count` must be 1 or more, and `most` 2 or more.
pub fn near_sums(random: &mut Random, count: usize, most: i64) -> [Vec<i64>; 2] {
    let smaller: Vec<i64> = (0..count).map(|_| random.between_long(most / 2, most - 1)).collect();
    let mut greater = smaller.clone();
    greater[0] += 1;
    for index in 1..count {
        let moved = random.between_long(0, (most - greater[index - 1]).min(greater[index] - most / 2));
        greater[index - 1] += moved;
        greater[index] -= moved;
    }
    [smaller, greater]
}
