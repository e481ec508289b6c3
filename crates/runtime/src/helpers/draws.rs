//! Tells whether random answers follow the odds that they should.

use std::collections::BTreeMap;
use std::fmt::Debug;

/// A count is refused if chance gives one so far off with a probability below e^-37, which is under 10^-16.
/// A right solution could meet a billion such comparisons, and fail one with a chance under one in a million.
const SURPRISE_LIMIT: f64 = 37.0;

/// `odds` has each legal answer with its weight. `draws` must be meant to be independent of each other.
pub fn check_draws<T: Ord + Debug>(odds: &[(T, f64)], draws: &[T]) -> Result<(), String> {
    let mut tallies: BTreeMap<&T, Tally> = BTreeMap::new();
    let total_weight: f64 = odds.iter().map(|(_, weight)| weight.max(0.0)).sum();
    for (answer, weight) in odds.iter().filter(|(_, weight)| *weight > 0.0) {
        tallies.entry(answer).or_default().chance += weight / total_weight;
    }
    for answer in draws {
        let Some(tally) = tallies.get_mut(answer) else { return Err(format!("{answer:?} cannot be drawn here")) };
        tally.count += 1;
    }
    for (answer, tally) in &tallies {
        tally.check(draws.len(), "draws", || format!("{answer:?} came"))?;
    }

    // A slight bias towards many answers shows only in their sum.
    let mut in_order: Vec<(&T, Tally)> = tallies.into_iter().collect();
    check_sums(&in_order, draws.len(), |answer| format!("the answers up to {answer:?} came"))?;
    in_order.sort_by(|(_, left), (_, right)| left.chance.total_cmp(&right.chance));
    check_sums(&in_order, draws.len(), |answer| format!("the least likely answers, as far as {answer:?}, came"))?;

    // Taking the answers in turn gives the right counts, but too few repeats.
    let chance = in_order.iter().map(|(_, tally)| tally.chance * tally.chance).sum();
    let count = draws.chunks_exact(2).filter(|pair| pair[0] == pair[1]).count();
    Tally { chance, count }.check(draws.len() / 2, "pairs of draws", || "the same answer came twice in a row".into())
}

fn check_sums<T>(tallies: &[(&T, Tally)], draws: usize, subject: impl Fn(&T) -> String) -> Result<(), String> {
    let mut sum = Tally::default();
    for (answer, tally) in tallies {
        sum = Tally { chance: sum.chance + tally.chance, count: sum.count + tally.count };
        sum.check(draws, "draws", || subject(answer))?;
    }
    Ok(())
}

/// The chance of an event at each trial, and how often it happened.
#[derive(Clone, Copy, Default)]
struct Tally {
    chance: f64,
    count: usize,
}

impl Tally {
    /// By Chernoff's bound, a count as far off as this one has a probability of e^-surprise at most.
    fn check(&self, trials: usize, unit: &str, subject: impl Fn() -> String) -> Result<(), String> {
        let due = self.chance.min(1.0) * trials as f64;
        // The sum of all chances is 1 only up to rounding.
        let misses_due = (trials as f64 - due).max(1e-9);
        let term = |seen: usize, due: f64| if seen == 0 { 0.0 } else { seen as f64 * (seen as f64 / due).ln() };
        let surprise = term(self.count, due) + term(trials - self.count, misses_due);
        if surprise > SURPRISE_LIMIT {
            return Err(format!("{} in {} of {trials} {unit}, where about {due:.0} are due", subject(), self.count));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::Random;
    use super::check_draws;

    const ODDS: [(i32, f64); 3] = [(0, 1.0), (1, 3.0), (2, 4.0)];

    fn draws(mut answer_of: impl FnMut(usize) -> usize) -> Vec<i32> {
        (0..5000).map(|turn| [0, 1, 1, 1, 2, 2, 2, 2, 3][answer_of(turn)]).collect()
    }

    #[test]
    fn fair_draws_pass_however_few() {
        for seed in 0..200 {
            let mut random = Random::new(seed);
            let fair = draws(|_| random.below(8));
            assert_eq!(check_draws(&ODDS, &fair[..25 * seed as usize]), Ok(()));
        }
        assert_eq!(check_draws(&[(7, 0.1)], &[7; 1000]), Ok(()));
        assert_eq!(check_draws::<i32>(&[], &[]), Ok(()));
    }

    #[test]
    fn an_illegal_a_biased_and_a_regular_series_fail() {
        let mut random = Random::new(1);
        for (series, words) in [
            (draws(|_| random.below(9)), "3 cannot be drawn"),
            (draws(|_| random.below(8).saturating_sub(1)), "0 came in"),
            (draws(|turn| turn % 8), "twice in a row"),
        ] {
            assert!(check_draws(&ODDS, &series).unwrap_err().contains(words), "{words}");
        }
        let many: Vec<(i32, f64)> = (0..5000).map(|answer| (answer, 1.0)).collect();
        let lower_part: Vec<i32> = (0..2000).map(|_| random.between(0, 3999)).collect();
        assert!(check_draws(&many, &lower_part).unwrap_err().starts_with("the answers up to"));
    }
}
