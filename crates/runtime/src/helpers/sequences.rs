//! Helpers for lists of values, strings and intervals.

use super::Random;

/// Sorts `items` for the kinds `ascending` and `descending`, and leaves them alone for any other.
pub fn sort_by_kind<T: Ord>(kind: &str, items: &mut [T]) {
    match kind {
        "ascending" => items.sort(),
        "descending" => {
            items.sort();
            items.reverse();
        }
        _ => {}
    }
}

/// Sorts `items` for the kinds `ascending` and `descending`, and shuffles them for any other.
pub fn sort_or_shuffle<T: Ord>(random: &mut Random, kind: &str, items: &mut [T]) {
    match kind {
        "ascending" | "descending" => sort_by_kind(kind, items),
        _ => random.shuffle(items),
    }
}

/// A palindrome of `length` letters from `alphabet`.
pub fn random_palindrome(random: &mut Random, length: usize, alphabet: &str) -> String {
    let half = random.word(length.div_ceil(2), alphabet);
    // An odd length has its middle letter only once.
    let mirrored = half.chars().rev().skip(length % 2);
    half.chars().chain(mirrored).collect()
}

/// `count` intervals `[start, end]` with `low <= start < end <= high`; `low` must be less than `high`.
/// Intervals with random ends nearly all overlap. These are short and close, so some overlap, some touch and some
/// stand apart.
pub fn random_short_intervals(random: &mut Random, count: usize, low: i32, high: i32) -> Vec<Vec<i32>> {
    // The width of the range may not fit in 32 bits.
    let (low, high) = (i64::from(low), i64::from(high));
    let span = (count as i64 * random.pick(&[1, 2, 10])).min(high - low);
    let offset = random.pick(&[low, (low + high - span) / 2, high - span]);
    let longest = random.pick(&[2, 5, 30]);
    let mut intervals = Vec::with_capacity(count);
    for _ in 0..count {
        let start = offset + random.between_long(0, span - 1);
        let end = (start + random.between_long(1, longest)).min(high);
        intervals.push(vec![start as i32, end as i32]);
    }
    intervals
}
