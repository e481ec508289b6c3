//! Names how a cost grows, from its measurements. It answers None rather than guess.
//!
//! On a log-log plot a cost of n^k is a line of slope k, so the class is read off the slope at the larger sizes.

use judge_model::problem::file::{Goal, Growth};

/// Extra memory up to this many bytes is a few variables, however it varies.
const SMALL_CHANGE_BYTES: f64 = 96.0;
/// A cost that grows by no more than this share of itself is constant.
const SMALL_CHANGE_SHARE: f64 = 0.05;
/// Sizes within this factor of each other are one size.
const SAME_SIZE: f64 = 1.1;
/// A line through fewer points than this says little.
const FEWEST_POINTS: usize = 4;
/// Nor does one whose greatest size is less than this many times its least.
const NARROWEST_RANGE: f64 = 3.0;
/// Up to this size, fixed costs hide the cost per element.
const SMALLEST_TELLING_SIZE: f64 = 16.0;
/// Costs per element within this share are the same. Over a fourfold n, a factor of log n adds more than 12%.
const SAME_PEAK_SHARE: f64 = 0.03;

/// A size n, and a cost at that size.
pub(super) type Point = (f64, f64);

/// The costliest measurement at each n, by growing n.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Curve {
    pub points: Vec<Point>,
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
        let mut met = Vec::new();
        if let Some(goal) = goal.time {
            met.push(self.time.meets(goal));
        }
        if let Some(goal) = goal.space {
            met.push(self.space.meets(goal));
        }
        self.meets_goal = if met.contains(&Some(false)) {
            Some(false)
        } else if met.is_empty() || met.contains(&None) {
            None
        } else {
            Some(true)
        };
    }
}

/// How closely measurements follow their curve.
#[derive(Clone, Copy, PartialEq)]
enum Precision {
    Exact,
    /// Too rough to show a factor of log n.
    Rough,
}

impl Curve {
    pub(super) fn of_steps(samples: Vec<Point>) -> Self {
        let points = worst_cases(samples);
        Self { class: classify(&points, 1.0, Precision::Exact), points }
    }

    /// Containers grow by doubling, so memory rises in jumps.
    pub(super) fn of_bytes(samples: Vec<Point>) -> Self {
        let points = worst_cases(samples);
        Self { class: classify(&points, SMALL_CHANGE_BYTES, Precision::Rough), points }
    }

    /// Times are too noisy to tell slow growth from none, so only steep growth is named.
    pub(super) fn of_times(samples: Vec<Point>) -> Self {
        let points = worst_cases(samples);
        let class = classify(&points, 0.0, Precision::Rough);
        Self { class: class.filter(|class| *class >= Growth::Quadratic), points }
    }

    /// None if its class is unclear.
    fn meets(&self, goal: Growth) -> Option<bool> {
        Some(self.class? <= goal)
    }
}

/// Keeps the costliest sample at each n, and no cost below that of a smaller n: the worst case never shrinks.
fn worst_cases(mut samples: Vec<Point>) -> Vec<Point> {
    // A size of 0 has no logarithm.
    samples.retain(|&(n, _)| n >= 1.0);
    samples.sort_by(|(n, cost), (other_n, other_cost)| n.total_cmp(other_n).then(other_cost.total_cmp(cost)));
    let mut points: Vec<Point> = Vec::new();
    for (n, cost) in samples {
        let Some(last) = points.last_mut() else {
            points.push((n, cost));
            continue;
        };
        let (last_n, last_cost) = *last;
        if n >= last_n * SAME_SIZE {
            points.push((n, cost.max(last_cost)));
        } else if cost > last_cost {
            *last = (n, cost);
        }
    }
    points
}

/// A cost that grows by no more than `small_change` is constant.
fn classify(points: &[Point], small_change: f64, precision: Precision) -> Option<Growth> {
    let tail = tail(points)?;
    let (_, first_cost) = *tail.first()?;
    let (_, last_cost) = *tail.last()?;
    if last_cost - first_cost <= small_change.max(first_cost * SMALL_CHANGE_SHARE) {
        return Some(Growth::Constant);
    }
    // Less than all of the first cost, so that one that has barely begun to grow does not look steep.
    let fixed = fixed_cost(points).min(first_cost * 0.7);
    let growing_part: Vec<Point> = tail.iter().map(|&(n, cost)| (n, cost - fixed)).collect();
    let class = class_by_slope(&growing_part, precision);
    let may_be_linear = matches!(class, None | Some(Growth::Linearithmic));
    if may_be_linear && precision == Precision::Exact && has_linear_peaks(points, fixed) {
        return Some(Growth::Linear);
    }
    class
}

/// Whether the highest cost per element is the same at the largest sizes as at smaller ones.
///
/// A search that stops where it finds its target meets its worst case at only some sizes. The dips between them tilt a
/// fitted line, but they leave the peaks alone.
fn has_linear_peaks(points: &[Point], fixed: f64) -> bool {
    let Some(&(greatest_n, _)) = points.last() else { return false };
    let peak = |above: f64, up_to: f64| {
        let in_range = points.iter().filter(|&&(n, _)| above < n && n <= up_to);
        in_range.map(|&(n, cost)| (cost - fixed) / n).fold(0.0, f64::max)
    };
    let earlier = peak((greatest_n / 32.0).max(SMALLEST_TELLING_SIZE), greatest_n / 4.0);
    let later = peak(greatest_n / 4.0, greatest_n);
    (later - earlier).abs() < earlier * SAME_PEAK_SHARE
}

/// The larger sizes, where fixed costs no longer hide the growth. None if they are too few to tell.
fn tail(points: &[Point]) -> Option<&[Point]> {
    let (least_n, _) = *points.first()?;
    let (greatest_n, _) = *points.last()?;
    if points.len() < FEWEST_POINTS || greatest_n < least_n * NARROWEST_RANGE {
        return None;
    }
    // Somewhat less than the upper half of the plot, and always wide enough to show a slope.
    let tail_range = ((greatest_n / least_n).sqrt() / 3.0).clamp(6.0, 64.0);
    let start = points.iter().position(|&(n, _)| n >= greatest_n / tail_range)?;
    Some(&points[start.min(points.len() - FEWEST_POINTS)..])
}

/// What a call costs with no input at all, read off the two smallest sizes.
fn fixed_cost(points: &[Point]) -> f64 {
    let [(n0, cost0), (n1, cost1), ..] = *points else { return 0.0 };
    (cost0 - n0 * (cost1 - cost0) / (n1 - n0)).max(0.0)
}

/// Each class has a band of slopes. The gaps between the bands are deliberate.
fn class_by_slope(tail: &[Point], precision: Precision) -> Option<Growth> {
    let Line { slope, scatter } = Line::through_logarithms(tail);
    // An exponential has no one slope: it gets ever steeper.
    let late_slope = Line::through_logarithms(&tail[tail.len() - 3..]).slope;
    if late_slope > 4.0 || (slope > 3.5 && late_slope > slope) {
        return Some(Growth::Exponential);
    }
    // A cost that jumps, or bends away from its line, has not shown its class.
    let most_scatter = if precision == Precision::Rough { 0.8 } else { 0.5 };
    if scatter > most_scatter {
        return None;
    }

    let (least_n, _) = *tail.first()?;
    let (greatest_n, _) = *tail.last()?;
    // A factor of log n adds this much to the slope around these sizes.
    let log_slope = 2.0 / (least_n * greatest_n).max(8.0).ln();
    let between = |low: f64, high: f64| low < slope && slope < high;
    let within = |low: f64, high: f64| (low..high).contains(&slope);

    if between(0.4 * log_slope, (1.6 * log_slope).min(0.33)) {
        return Some(Growth::Logarithmic);
    }
    // At small sizes a logarithm is as steep as a root.
    if within(0.38, 0.62) && log_slope < 0.3 {
        return Some(Growth::Root);
    }
    if between(0.8, 1.0 + 0.4 * log_slope) || (precision == Precision::Rough && within(0.72, 1.25)) {
        return Some(Growth::Linear);
    }
    if precision == Precision::Exact && between(1.0 + 0.6 * log_slope, (1.0 + 2.2 * log_slope).min(1.45)) {
        return Some(Growth::Linearithmic);
    }
    if within(1.72, 2.3) {
        return Some(Growth::Quadratic);
    }
    if within(2.6, 3.35) {
        return Some(Growth::Cubic);
    }
    None
}

/// A least-squares line on a log-log plot.
struct Line {
    slope: f64,
    /// The largest distance of a point from the line.
    scatter: f64,
}

impl Line {
    fn through_logarithms(points: &[Point]) -> Self {
        let xs = centred(points.iter().map(|(n, _)| n.ln()).collect());
        let ys = centred(points.iter().map(|(_, cost)| cost.max(1.0).ln()).collect());
        let covariance: f64 = xs.iter().zip(&ys).map(|(x, y)| x * y).sum();
        let variance: f64 = xs.iter().map(|x| x * x).sum();
        let slope = covariance / variance;
        let distances = xs.iter().zip(&ys).map(|(x, y)| (y - slope * x).abs());
        Self { slope, scatter: distances.fold(0.0, f64::max) }
    }
}

/// Each number less the mean of them all.
fn centred(numbers: Vec<f64>) -> Vec<f64> {
    let mean = numbers.iter().sum::<f64>() / numbers.len() as f64;
    numbers.into_iter().map(|number| number - mean).collect()
}
