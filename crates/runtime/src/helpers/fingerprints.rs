//! Pairs of collections that differ, and that a fingerprint takes to be equal.
//!
//! Their items are numbers from 0 up to but without `values`, for the caller to turn into letters or to shift.
//!
//! Two multisets are made from the polynomial whose coefficient of x^v is how many more v the first one holds. Each
//! factor 1 - x^d makes one more power sum agree: the size, the sum, the squares, the cubes. Even coefficients make
//! the xor agree, and a root at the base makes a polynomial hash of the counts agree.

use super::Random;
use std::collections::HashMap;

type Pair = [Vec<usize>; 2];

const USUAL_BASES: [usize; 12] = [2, 4, 8, 10, 16, 26, 31, 32, 33, 37, 101, 131];
const TRIES: usize = 20;

/// Unequal multisets of at most `most_items` each, in random order, on which some usual fingerprint agrees.
/// None if there is too little room.
pub fn colliding_multisets(random: &mut Random, values: usize, most_items: usize) -> Option<Pair> {
    for _ in 0..TRIES {
        let pair = match random.below(9) {
            0 | 1 => {
                let base = random.pick(&USUAL_BASES);
                colliding_counts(random, base, values)
            }
            2 => same_product(random, values),
            3 => lost_counts(random, values),
            4 => same_sum(random, values),
            _ => same_power_sums(random, values),
        };
        if let Some(mut pair) = pair
            && pair.iter().all(|items| items.len() <= most_items)
        {
            for items in &mut pair {
                random.shuffle(items);
            }
            return Some(pair);
        }
    }
    None
}

/// Unequal multisets whose counts, read as digits in `base`, give the same number. Each call picks the end from which
/// the digits are read, and whether the sizes agree too.
pub fn colliding_counts(random: &mut Random, base: usize, values: usize) -> Option<Pair> {
    let base = base as i64;
    let mut surplus = if random.chance(0.5) { vec![base, -1] } else { vec![-1, base] };
    if random.chance(0.5) {
        surplus = minus_shifted(&surplus, 2);
    }
    multisets(random, &surplus, values)
}

/// Unequal sequences of one length with the same rolling hash, `hash = (hash * base + item) % modulus`.
/// A modulus of 0 stands for arithmetic that wraps at 64 bits. None if any other is above 2^32.
pub fn colliding_sequences(random: &mut Random, base: u64, modulus: u64, values: usize) -> Option<Pair> {
    if values < 2 || modulus > 1 << 32 {
        return None;
    }
    if modulus == 0 {
        return Some(wrapping_pair(base));
    }
    // Among some sqrt(modulus) random sequences two share a hash. They are long enough to be different.
    let length = (modulus.ilog2() / values.ilog2()) as usize + 3;
    let sequence = |seed: u64| {
        let mut random = Random::new(seed);
        (0..length).map(move |_| random.below(values))
    };
    let mut seed_of_hash = HashMap::new();
    for _ in 0..8 * modulus.isqrt() + 8 {
        let seed = random.bits();
        let hash = sequence(seed).fold(0, |hash, item| (hash * (base % modulus) + item as u64) % modulus);
        if let Some(earlier) = seed_of_hash.insert(hash, seed)
            && !sequence(earlier).eq(sequence(seed))
        {
            return Some([sequence(earlier).collect(), sequence(seed).collect()]);
        }
    }
    None
}

fn wrapping_pair(base: u64) -> Pair {
    if base.is_multiple_of(2) {
        // An even base shifts the first item out of the hash.
        return [0, 1].map(|first| [vec![first], vec![0; 64]].concat());
    }
    // The Thue-Morse sequence and its complement collide in every odd base.
    [0, 1].map(|first| (0..1024usize).map(|index| (first + index.count_ones() as usize) % 2).collect())
}

fn same_power_sums(random: &mut Random, values: usize) -> Option<Pair> {
    let mut surplus = vec![random.pick(&[1, 2])];
    for _ in 0..random.between(2, 5) {
        surplus = minus_shifted(&surplus, 1 + random.below(5));
    }
    multisets(random, &surplus, values)
}

/// With the values counted from 1, k ones add up to k. Eleven ones and an eleven also have the same digits.
fn same_sum(random: &mut Random, values: usize) -> Option<Pair> {
    let count = random.pick(&[2, 3, 11, 11]);
    (count <= values).then(|| [vec![0; count], vec![count - 1]])
}

/// With the values counted from 1, ab times c is a times bc.
fn same_product(random: &mut Random, values: usize) -> Option<Pair> {
    let [a, b, c] = [1 + random.below(2), 2 + random.below(3), 3 + random.below(3)];
    if b * c > values {
        return None;
    }
    Some([vec![a * b - 1, c - 1], vec![a - 1, b * c - 1]])
}

/// Counts that are lost in a narrow counter, in a key without separators, or in a product that overflows.
fn lost_counts(random: &mut Random, values: usize) -> Option<Pair> {
    let (surplus, copies_of_each) = random.pick(&[(256, 0), (16, 0), (10, 1), (1, 32), (1, 64)]);
    let mut pair = multisets(random, &[surplus, -surplus], values)?;
    let shared = if copies_of_each == 1 { vec![pair[0][0], pair[1][0]] } else { vec![0; copies_of_each] };
    for items in &mut pair {
        items.extend(&shared);
    }
    Some(pair)
}

/// The polynomial times 1 - x^shift.
fn minus_shifted(polynomial: &[i64], shift: usize) -> Vec<i64> {
    let mut product = vec![0; polynomial.len() + shift];
    for (power, coefficient) in polynomial.iter().enumerate() {
        product[power] += coefficient;
        product[power + shift] -= coefficient;
    }
    product
}

/// Lays the polynomial anywhere among the values.
fn multisets(random: &mut Random, surplus: &[i64], values: usize) -> Option<Pair> {
    let least = random.below(values.checked_sub(surplus.len())? + 1);
    let mut pair = [Vec::new(), Vec::new()];
    for (value, &count) in (least..).zip(surplus) {
        pair[usize::from(count < 0)].extend(std::iter::repeat_n(value, count.unsigned_abs() as usize));
    }
    Some(pair)
}
