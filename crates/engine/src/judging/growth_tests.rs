//! Growth fitting, on curves whose class is known because they are made from it.

use super::growth::Point;
use super::{Curve, Profile};
use judge_model::problem::file::Goal;
use judge_model::problem::file::Growth::{self, *};
use judge_runtime::Random;

const CLASSES: [Growth; 8] = [Constant, Logarithmic, Root, Linear, Linearithmic, Quadratic, Cubic, Exponential];
const SEEDS: u64 = 200;

fn samples(largest: f64, mut cost: impl FnMut(f64) -> f64) -> Vec<Point> {
    let sizes = std::iter::successors(Some(largest), |n| Some(n / 1.5)).take_while(|n| *n >= 4.0);
    sizes.map(|n| (n, cost(n))).collect()
}

fn class(largest: f64, cost: fn(f64) -> f64) -> Option<Growth> {
    Curve::of_steps(samples(largest, cost)).class
}

fn ideal_cost(class: Growth, n: f64) -> f64 {
    match class {
        Constant => 1.0,
        Logarithmic => n.log2(),
        Root => n.sqrt(),
        Linear => n,
        Linearithmic => n * n.log2(),
        Quadratic => n * n,
        Cubic => n * n * n,
        Exponential => n.exp2(),
    }
}

/// About where the step limit, or a problem's constraints, end the measuring.
fn usual_largest_size(class: Growth) -> f64 {
    match class {
        Quadratic => 3e3,
        Cubic => 300.0,
        Exponential => 25.0,
        _ => 6e4,
    }
}

/// How far a random curve may stray from its ideal.
struct Distortion {
    /// A fixed cost, in units of the curve's constant factor.
    offset: f64,
    /// Each cost is off by up to this share of itself.
    noise: f64,
    /// The measuring may end this many times sooner than usual.
    shortening: f64,
}

fn random_samples(class: Growth, most: &Distortion, random: &mut Random) -> Vec<Point> {
    let factor = 2.0 + 100.0 * random.fraction();
    let offset = most.offset * random.fraction();
    let largest = usual_largest_size(class) / most.shortening.powf(random.fraction());
    samples(largest, |n| {
        let error = most.noise * (2.0 * random.fraction() - 1.0);
        factor * (ideal_cost(class, n) + offset) * (1.0 + error)
    })
}

fn meets_goal(time: Option<Growth>, space: Option<Growth>, goal: &Goal) -> Option<bool> {
    let curve = |class| Curve { points: Vec::new(), class };
    let mut profile = Profile { time: curve(time), space: curve(space), ..Profile::default() };
    profile.judge_goal(goal);
    profile.meets_goal
}

#[test]
fn each_class_is_told_from_its_neighbours_despite_fixed_costs() {
    assert_eq!(class(1e5, |_| 40.0), Some(Constant));
    assert_eq!(class(1e5, |n| 5.0 + 3.0 * n.log2()), Some(Logarithmic));
    assert_eq!(class(1e5, |n| 9.0 + 4.0 * n.sqrt()), Some(Root));
    assert_eq!(class(1e5, |n| 300.0 + 16.0 * n), Some(Linear));
    assert_eq!(class(1e5, |n| n * n.log2() + 2.0 * n), Some(Linearithmic));
    assert_eq!(class(3e3, |n| n * n / 2.0 + 10.0 * n), Some(Quadratic));
    assert_eq!(class(300.0, |n| n * n * n / 6.0 + n * n), Some(Cubic));
    assert_eq!(class(30.0, f64::exp2), Some(Exponential));
}

#[test]
fn what_lies_between_classes_or_has_few_sizes_is_unclear() {
    assert_eq!(class(1e5, |n| n.powf(1.5)), None);
    assert_eq!(class(9.0, |n| n), None);
    assert_eq!(Curve::of_steps(Vec::new()).class, None);
    let close_sizes = [100.0, 120.0, 150.0, 200.0, 250.0];
    assert_eq!(Curve::of_steps(close_sizes.map(|n| (n, n)).into()).class, None);
}

#[test]
fn a_cost_that_jumps_is_unclear() {
    assert_eq!(class(1e5, |n| if n < 2e4 { 100.0 } else { 10_000.0 }), None);
}

#[test]
fn a_curve_keeps_the_worst_case_at_each_size() {
    let samples = vec![(40.0, 3.0), (10.0, 5.0), (0.0, 99.0), (10.0, 7.0), (20.0, 8.0), (21.0, 9.0), (22.0, 1.0)];
    assert_eq!(Curve::of_steps(samples).points, [(10.0, 7.0), (21.0, 9.0), (40.0, 9.0)]);
}

#[test]
fn memory_that_doubles_is_linear_and_a_few_variables_are_constant() {
    let doubling = |n: f64| 4.0 * (n as u64).next_power_of_two() as f64;
    for largest in [1e3, 5e3, 1e4, 3e4, 1e5] {
        assert_eq!(Curve::of_bytes(samples(largest, doubling)).class, Some(Linear), "up to {largest}");
    }
    assert_eq!(Curve::of_bytes(samples(1e5, |n| if n < 2e4 { 16.0 } else { 96.0 })).class, Some(Constant));
}

#[test]
fn times_name_only_steep_growth() {
    for class in CLASSES {
        let curve = Curve::of_times(samples(usual_largest_size(class), |n| 50.0 * ideal_cost(class, n)));
        let expected = if class >= Quadratic { Some(class) } else { None };
        assert_eq!(curve.class, expected, "{class}");
    }
}

#[test]
fn a_goal_is_met_only_if_all_of_it_clearly_is() {
    let both = Goal { time: Some(Linear), space: Some(Constant), n: None };
    assert_eq!(meets_goal(Some(Linear), Some(Constant), &both), Some(true));
    assert_eq!(meets_goal(Some(Logarithmic), Some(Constant), &both), Some(true));
    assert_eq!(meets_goal(Some(Linear), Some(Linear), &both), Some(false));
    assert_eq!(meets_goal(Some(Quadratic), None, &both), Some(false));
    assert_eq!(meets_goal(Some(Linear), None, &both), None);
    assert_eq!(meets_goal(Some(Linear), None, &Goal { space: None, ..both }), Some(true));
    assert_eq!(meets_goal(Some(Linear), Some(Linear), &Goal::default()), None);
}

#[test]
fn factors_small_offsets_and_slight_noise_change_no_class() {
    let slight = Distortion { offset: 5.0, noise: 0.01, shortening: 1.5 };
    for class in CLASSES {
        for seed in 0..SEEDS {
            let samples = random_samples(class, &slight, &mut Random::new(seed));
            assert_eq!(Curve::of_steps(samples).class, Some(class), "seed {seed}");
        }
    }
}

#[test]
fn a_steeper_curve_never_meets_a_lower_goal() {
    // Enough to leave many curves unclear, which is allowed.
    let strong = Distortion { offset: 20.0, noise: 0.03, shortening: 10.0 };
    for (rank, class) in CLASSES.into_iter().enumerate() {
        for seed in 0..SEEDS {
            let found = Curve::of_steps(random_samples(class, &strong, &mut Random::new(seed))).class;
            for &lower in &CLASSES[..rank] {
                let goal = Goal { time: Some(lower), ..Goal::default() };
                assert_ne!(meets_goal(found, None, &goal), Some(true), "{class} met {lower} with seed {seed}");
            }
        }
    }
}

#[test]
fn cheaper_inputs_and_the_order_of_samples_change_nothing() {
    let slight = Distortion { offset: 5.0, noise: 0.01, shortening: 1.5 };
    for seed in 0..SEEDS {
        let mut random = Random::new(seed);
        let worst = random_samples(random.pick(&CLASSES), &slight, &mut random);
        let mut mixed = worst.clone();
        for &(n, cost) in &worst {
            mixed.push((n, cost * random.fraction()));
        }
        random.shuffle(&mut mixed);
        assert_eq!(Curve::of_steps(mixed).points, Curve::of_steps(worst).points, "seed {seed}");
    }
}

#[test]
fn a_search_that_meets_its_worst_case_at_only_some_sizes_is_linear() {
    let dips = [(310.0, 472.0), (433.0, 706.0), (605.0, 1078.0), (1184.0, 1696.0)];
    let peaks = [3.0, 4.0, 10.0, 43.0, 114.0, 222.0, 846.0, 2367.0, 5001.0].map(|n| (n, 2.0 * n + 4.0));
    assert_eq!(Curve::of_steps([&dips[..], &peaks[..]].concat()).class, Some(Linear));
}
