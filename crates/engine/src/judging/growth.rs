//! Names how a cost grows, from its measurements. It answers None rather than guess.

use judge_model::problem::file::{Goal, Growth};

/// Extra memory up to this many bytes is a few variables, however it varies.
const SMALL_CHANGE_BYTES: f64 = 96.0;

/// The costliest measurement at each n, by growing n.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Curve {
    pub points: Vec<(f64, f64)>,
    pub class: Option<Growth>,
}

#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Profile {
    /// In steps; or in nanoseconds, if `counts_steps` is false.
    pub time: Curve,
    /// Bytes of heap and stack, without the returned value.
    pub space: Curve,
    pub counts_steps: bool,
    /// The reference's time and space.
    pub reference: Option<[Curve; 2]>,
    /// None where there is no goal, or a class that it needs is unclear.
    pub meets_goal: Option<bool>,
}

impl Profile {
    pub(super) fn judge_goal(&mut self, goal: &Goal) {
        let parts = [(goal.time, self.time.class), (goal.space, self.space.class)];
        let met: Vec<Option<bool>> =
            parts.iter().filter_map(|(goal, class)| goal.map(|goal| class.map(|class| class <= goal))).collect();
        self.meets_goal = match () {
            () if met.contains(&Some(false)) => Some(false),
            () if met.is_empty() || met.contains(&None) => None,
            () => Some(true),
        };
    }
}

/// The least-squares slope of y against x, and the largest distance of a point from that line.
fn fit(points: impl Iterator<Item = (f64, f64)>) -> (f64, f64) {
    let points: Vec<(f64, f64)> = points.collect();
    let mean = |part: fn(&(f64, f64)) -> f64| points.iter().map(part).sum::<f64>() / points.len() as f64;
    let (x0, y0) = (mean(|point| point.0), mean(|point| point.1));
    let slope = points.iter().map(|(x, y)| (x - x0) * (y - y0)).sum::<f64>()
        / points.iter().map(|(x, _)| (x - x0).powi(2)).sum::<f64>();
    (slope, points.iter().map(|(x, y)| (y - y0 - slope * (x - x0)).abs()).fold(0.0, f64::max))
}

impl Curve {
    /// Keeps the costliest sample at each n, and no cost below that of a smaller n: the worst case never shrinks.
    pub(super) fn envelope(mut samples: Vec<(f64, f64)>) -> Self {
        samples.sort_by(|a, b| a.0.total_cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let mut points: Vec<(f64, f64)> = Vec::new();
        for (n, cost) in samples.into_iter().filter(|(n, _)| *n >= 1.0) {
            match points.last_mut() {
                // Sizes within a tenth of each other are one size.
                Some(last) if n < last.0 * 1.1 => *last = if cost > last.1 { (n, cost) } else { *last },
                last => {
                    let floor = last.map_or(0.0, |last| last.1);
                    points.push((n, cost.max(floor)));
                }
            }
        }
        Self { points, class: None }
    }

    /// The larger sizes, where fixed costs no longer hide the growth. None if they are too few to tell.
    fn tail(&self) -> Option<&[(f64, f64)]> {
        let (first, last) = (self.points.first()?.0, self.points.last()?.0);
        let from = last / ((last / first).sqrt() / 3.0).clamp(6.0, 64.0);
        let start = self.points.iter().position(|(n, _)| *n >= from)?.min(self.points.len().checked_sub(4)?);
        (last >= first * 3.0).then(|| &self.points[start..])
    }

    /// What a call costs with no input at all, read off the two smallest sizes.
    fn fixed_cost(&self) -> f64 {
        let [(n0, cost0), (n1, cost1), ..] = self.points[..] else { return 0.0 };
        (cost0 - n0 * (cost1 - cost0) / (n1 - n0)).max(0.0)
    }

    fn classify(&self, small_change: f64, lumpy: bool) -> Option<Growth> {
        let tail = self.tail()?;
        let (first, last) = (tail[0].1, tail[tail.len() - 1].1);
        if last - first <= small_change.max(first * 0.05) {
            return Some(Growth::Constant);
        }
        // Less than all of it, so that a cost that has barely begun to grow does not look steep.
        let fixed = self.fixed_cost().min(first * 0.7);
        by_slope(&Vec::from_iter(tail.iter().map(|&(n, cost)| (n, cost - fixed))), lumpy)
    }

    pub(super) fn classify_steps(&mut self) {
        self.class = self.classify(1.0, false);
    }

    /// Containers grow by doubling, so memory is too lumpy to show a factor of log n.
    pub(super) fn classify_bytes(&mut self) {
        self.class = self.classify(SMALL_CHANGE_BYTES, true);
    }

    /// Times are too noisy to show a factor of log n, or to tell slow growth from none.
    pub(super) fn classify_times(&mut self) {
        self.class = self.classify(0.0, true).filter(|class| *class >= Growth::Quadratic);
    }
}

/// By the slope on a log-log plot. The gaps between the bands are deliberate.
fn by_slope(tail: &[(f64, f64)], lumpy: bool) -> Option<Growth> {
    let (first, last) = (tail[0], tail[tail.len() - 1]);
    let log_log = |points: &[(f64, f64)]| fit(points.iter().map(|(n, cost)| (n.ln(), cost.max(1.0).ln())));
    let (slope, scatter) = log_log(tail);
    // A factor of log n adds this much to the slope around these sizes.
    let log_slope = 2.0 / (first.0 * last.0).max(8.0).ln();
    let late_slope = log_log(&tail[tail.len() - 3..]).0;
    Some(match slope {
        _ if late_slope > 4.0 || (slope > 3.5 && late_slope > slope) => Growth::Exponential,
        // A cost that jumps, or bends away from its line, has not shown its class.
        _ if scatter > if lumpy { 0.8 } else { 0.5 } => return None,
        _ if slope < (1.6 * log_slope).min(0.33) && slope > 0.4 * log_slope => Growth::Logarithmic,
        0.38..0.62 if log_slope < 0.3 => Growth::Root,
        0.72..1.25 if lumpy => Growth::Linear,
        _ if slope > 0.8 && slope < 1.0 + 0.4 * log_slope => Growth::Linear,
        _ if !lumpy && slope > 1.0 + 0.6 * log_slope && slope < (1.0 + 2.2 * log_slope).min(1.45) => {
            Growth::Linearithmic
        }
        1.72..2.3 => Growth::Quadratic,
        2.6..3.35 => Growth::Cubic,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn class(largest: f64, cost: fn(f64) -> f64) -> Option<Growth> {
        let sizes = std::iter::successors(Some(largest), |n| Some(n / 1.5)).take_while(|n| *n >= 4.0);
        let mut curve = Curve::envelope(sizes.map(|n| (n, cost(n))).collect());
        curve.classify_steps();
        curve.class
    }

    #[test]
    fn each_class_is_told_from_its_neighbours_despite_fixed_costs() {
        assert_eq!(class(1e5, |_| 40.0), Some(Growth::Constant));
        assert_eq!(class(1e5, |n| 5.0 + 3.0 * n.log2()), Some(Growth::Logarithmic));
        assert_eq!(class(1e5, |n| 9.0 + 4.0 * n.sqrt()), Some(Growth::Root));
        assert_eq!(class(1e5, |n| 300.0 + 16.0 * n), Some(Growth::Linear));
        assert_eq!(class(1e5, |n| n * n.log2() + 2.0 * n), Some(Growth::Linearithmic));
        assert_eq!(class(3e3, |n| n * n / 2.0 + 10.0 * n), Some(Growth::Quadratic));
        assert_eq!(class(300.0, |n| n * n * n / 6.0 + n * n), Some(Growth::Cubic));
        assert_eq!(class(30.0, f64::exp2), Some(Growth::Exponential));
    }

    #[test]
    fn what_lies_between_classes_or_has_few_sizes_is_unclear() {
        assert_eq!(class(1e5, |n| n.powf(1.5)), None);
        assert_eq!(class(9.0, |n| n), None);
    }
}
