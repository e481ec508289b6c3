//! How time and extra memory grow: a plot of each beside the reference's, their classes, and whether the goal is met.

use super::layout::{Block, Line, Style, flowed, half_of, hanging, spaced, wrapped};
use super::plot;
use judge_engine::judging::{Curve, Profile};
use judge_model::problem::file::{Goal, Growth};
use judge_model::support::text::{bytes, duration};
use std::time::Duration;

/// In a narrower terminal the plots stand one above the other.
const WIDTH_FOR_TWO_PLOTS: usize = 60;
const WIDEST_PLOT: usize = 56;

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Steps,
    Nanoseconds,
    Bytes,
}

/// Time or space.
struct Cost<'a> {
    name: &'a str,
    unit: Unit,
    solution: &'a Curve,
    reference: Option<&'a Curve>,
    goal: Option<Growth>,
}

pub fn draw(profile: &Profile, goal: &Goal, width: usize) -> Block {
    let time = Cost {
        name: "time",
        unit: if profile.counts_steps { Unit::Steps } else { Unit::Nanoseconds },
        solution: &profile.time,
        reference: profile.reference.as_ref().map(|[time, _]| time),
        goal: goal.time,
    };
    let space = Cost {
        name: "space",
        unit: Unit::Bytes,
        solution: &profile.space,
        reference: profile.reference.as_ref().map(|[_, space]| space),
        goal: goal.space,
    };

    let plot_width = if width < WIDTH_FOR_TWO_PLOTS { width } else { half_of(width).min(WIDEST_PLOT) };
    let plots = [&time, &space].into_iter().filter_map(|cost| cost.plot(plot_width));
    let mut plots = flowed(plots.collect(), width);
    if !plots.is_empty() {
        plots.push(plot::legend(profile.reference.is_some()));
    }

    let mut findings = time.headline(width);
    findings.extend(space.headline(width));
    findings.extend(conclusion(profile, goal));
    spaced([plots, findings])
}

/// None if the problem has no goal.
fn conclusion(profile: &Profile, goal: &Goal) -> Option<Line> {
    let has_goal = goal.time.is_some() || goal.space.is_some();
    match profile.meets_goal {
        Some(true) => Some(Style::Good.of("✓ meets the goal")),
        Some(false) => Some(Style::Bad.of("✗ misses the goal")),
        None if has_goal => Some(Style::Plain.of("? it is unclear whether the goal is met")),
        None => None,
    }
}

impl Cost<'_> {
    fn plot(&self, width: usize) -> Option<Block> {
        plot::draw(self.unit.title(), self.solution, self.reference, |cost| self.unit.amount(cost), width)
    }

    /// As in `space  O(n)  1.2 KB at n = 625, goal O(1), reference O(1)`.
    fn headline(&self, width: usize) -> Block {
        let mut facts = Vec::new();
        if let Some(&(n, cost)) = self.solution.points.last() {
            let noun = if self.unit == Unit::Steps { " steps" } else { "" };
            facts.push(format!("{}{noun} at n = {n:.0}", self.unit.amount(cost)));
        }
        if let Some(goal) = self.goal {
            facts.push(format!("goal {}", goal.big_o()));
        }
        if let Some(reference) = self.reference {
            facts.push(format!("reference {}", big_o(reference)));
        }
        let style = match (self.solution.class, self.goal) {
            (Some(class), Some(goal)) if class > goal => Style::Bad,
            (Some(_), Some(_)) => Style::Good,
            _ => Style::Strong,
        };
        let name = Style::Faint.of(self.name).pad(7);
        let start = name.add(style, big_o(self.solution)).add(Style::Plain, "  ").pad(19);
        let room = width.saturating_sub(start.width);
        hanging(start, wrapped(Style::Plain, &facts.join(", "), room))
    }
}

impl Unit {
    fn title(self) -> &'static str {
        match self {
            Self::Steps => "steps",
            Self::Nanoseconds => "time",
            Self::Bytes => "extra memory",
        }
    }

    fn amount(self, count: f64) -> String {
        match self {
            Self::Steps if count < 1e4 => format!("{count:.0}"),
            Self::Steps if count < 1e6 => format!("{:.0}k", count / 1e3),
            Self::Steps => format!("{:.1}M", count / 1e6),
            Self::Nanoseconds => duration(Duration::from_nanos(count as u64)),
            Self::Bytes => bytes(count as u64),
        }
    }
}

fn big_o(curve: &Curve) -> String {
    match curve.class {
        Some(class) => class.big_o(),
        None => "unclear".into(),
    }
}
