//! Plots a cost against n, in characters, with both axes on log scales.

use super::layout::{Block, Line, Style};
use judge_engine::judging::Curve;

const ROWS: usize = 8;
const TOP_ROW: usize = ROWS - 1;
/// The columns left of the axis.
const MARGIN: usize = 9;
/// A cost that hardly changes must look flat, so its axis spans at least this factor.
const LEAST_SPAN: f64 = 4.0;
/// Rounding must not push the first or the last column off the end of a curve.
const SLACK: f64 = 1e-9;

fn solution_mark() -> Line {
    Style::Advice.of("●")
}

fn reference_mark() -> Line {
    Style::Plain.of("·")
}

/// `label` writes a cost for the axis. None if the solution has too few points for a line.
pub fn draw(
    title: &str,
    solution: &Curve,
    reference: Option<&Curve>,
    label: impl Fn(f64) -> String,
    width: usize,
) -> Option<Block> {
    if solution.points.len() < 2 {
        return None;
    }
    let axes = Axes::covering(solution, reference, width.saturating_sub(MARGIN + 1).max(6));
    let mut block = vec![Line::spaces(MARGIN).add(Style::Faint, title)];
    for row in (0..ROWS).rev() {
        let axis = match row {
            0 => format!("{} ┤", label(axes.least_cost)),
            TOP_ROW => format!("{} ┤", label(axes.top_cost)),
            _ => "│".into(),
        };
        let mut line = Line::default().join_ending_at(MARGIN + 1, &Style::Faint.of(axis));
        for column in 0..axes.columns {
            let passes_here = |curve: &Curve| axes.row_of(curve, column) == Some(row);
            line = if passes_here(solution) {
                line.join(&solution_mark())
            } else if reference.is_some_and(passes_here) {
                line.join(&reference_mark())
            } else {
                line.add(Style::Plain, " ")
            };
        }
        block.push(line);
    }
    block.extend(axes.bottom());
    Some(block)
}

pub fn legend(has_reference: bool) -> Line {
    let mut line = Line::spaces(MARGIN).join(&solution_mark()).add(Style::Faint, " solution   ");
    if has_reference {
        line = line.join(&reference_mark()).add(Style::Faint, " reference   ");
    }
    line.add(Style::Faint, "log scales")
}

struct Axes {
    columns: usize,
    first_n: f64,
    last_n: f64,
    least_cost: f64,
    top_cost: f64,
}

impl Axes {
    fn covering(solution: &Curve, reference: Option<&Curve>, columns: usize) -> Self {
        let mut axes = Self { columns, first_n: f64::MAX, last_n: 0.0, least_cost: f64::MAX, top_cost: 0.0 };
        let reference_points = reference.iter().flat_map(|curve| &curve.points);
        for &(n, cost) in solution.points.iter().chain(reference_points) {
            axes.first_n = axes.first_n.min(n);
            axes.last_n = axes.last_n.max(n);
            axes.least_cost = axes.least_cost.min(cost);
            axes.top_cost = axes.top_cost.max(cost);
        }
        axes.top_cost = axes.top_cost.max(LEAST_SPAN * above_zero(axes.least_cost));
        axes
    }

    /// Counted from the bottom. None where the curve was not measured.
    fn row_of(&self, curve: &Curve, column: usize) -> Option<usize> {
        let log_width = (self.last_n / self.first_n).ln();
        let log_n = self.first_n.ln() + log_width * column as f64 / (self.columns - 1) as f64;
        let bottom = above_zero(self.least_cost);
        let log_height = (self.top_cost / bottom).ln();
        let share_of_height = (log_cost_at(curve, log_n)? - bottom.ln()) / log_height;
        Some((share_of_height * TOP_ROW as f64).round() as usize)
    }

    /// The axis of n, and its two ends below it.
    fn bottom(&self) -> [Line; 2] {
        let axis = Line::spaces(MARGIN).add(Style::Faint, format!("└{}", "─".repeat(self.columns)));
        let first = Line::spaces(MARGIN + 1).add(Style::Faint, format!("n = {:.0} ", self.first_n));
        let last = Style::Faint.of(format!("{:.0}", self.last_n));
        [axis, first.join_ending_at(MARGIN + 1 + self.columns, &last)]
    }
}

/// Zero has no logarithm.
fn above_zero(cost: f64) -> f64 {
    cost.max(1.0)
}

/// The cost at n, on the straight line between the two measurements around it, both in logarithms.
fn log_cost_at(curve: &Curve, log_n: f64) -> Option<f64> {
    let in_logs = |(n, cost): (f64, f64)| (n.ln(), above_zero(cost).ln());
    for pair in curve.points.windows(2) {
        let (left_n, left_cost) = in_logs(pair[0]);
        let (right_n, right_cost) = in_logs(pair[1]);
        if (left_n - SLACK..=right_n + SLACK).contains(&log_n) {
            return Some(left_cost + (right_cost - left_cost) * (log_n - left_n) / (right_n - left_n));
        }
    }
    None
}
