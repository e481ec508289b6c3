//! How time and extra memory grow: their classes, and a plot of each beside the reference's.

use super::layout::{Block, GAP, Line, Style, flowed, hanging, spaced, wrapped};
use judge_engine::judging::{Curve, Profile};
use judge_model::problem::file::{Goal, Growth};
use judge_model::support::text::{bytes, duration};
use std::time::Duration;

const ROWS: usize = 8;
/// The columns left of the axis.
const MARGIN: usize = 9;
const MARKS: [(&str, Style); 2] = [("●", Style::Advice), ("·", Style::Plain)];

/// One cost, of the solution and perhaps of the reference.
struct Chart<'a> {
    name: &'a str,
    curves: Vec<&'a Curve>,
    goal: Option<Growth>,
    unit: fn(f64) -> String,
}

fn steps(count: f64) -> String {
    match count {
        ..1e4 => format!("{count:.0}"),
        ..1e6 => format!("{:.0}k", count / 1e3),
        _ => format!("{:.1}M", count / 1e6),
    }
}

fn class(curve: &Curve) -> String {
    curve.class.map_or("unclear".into(), |class| format!("O({class})"))
}

/// The cost at n, on the straight line between the two measurements around it, both in logarithms.
fn log_cost_at(curve: &Curve, log_n: f64) -> Option<f64> {
    let logs = Vec::from_iter(curve.points.iter().map(|(n, cost)| (n.ln(), cost.max(1.0).ln())));
    let pair = logs.windows(2).find(|pair| (pair[0].0 - 1e-9..=pair[1].0 + 1e-9).contains(&log_n))?;
    Some(pair[0].1 + (pair[1].1 - pair[0].1) * (log_n - pair[0].0) / (pair[1].0 - pair[0].0))
}

impl Chart<'_> {
    /// As in `space  O(n)  1.2 KB at n = 625, goal O(1), reference O(1)`.
    fn headline(&self, suffix: &str, width: usize) -> Block {
        let own = self.curves[0];
        let style = match own.class.zip(self.goal) {
            Some((class, goal)) if class > goal => Style::Bad,
            Some(_) => Style::Good,
            None => Style::Strong,
        };
        let most = own.points.last().map(|&(n, cost)| format!("{}{suffix} at n = {n:.0}", (self.unit)(cost)));
        let goal = self.goal.map(|goal| format!("goal O({goal})"));
        let reference = self.curves.get(1).map(|curve| format!("reference {}", class(curve)));
        let facts = Vec::from_iter([most, goal, reference].into_iter().flatten()).join(", ");
        let start = Style::Faint.of(self.name).pad(7).add(style, class(own)).add(Style::Plain, "  ").pad(19);
        let room = width.saturating_sub(start.width);
        hanging(start, wrapped(Style::Plain, &facts, room))
    }

    fn plot(&self, title: &str, width: usize) -> Option<Block> {
        let columns = width.saturating_sub(MARGIN + 1).max(6);
        let points = || self.curves.iter().flat_map(|curve| &curve.points);
        let span = |part: fn(&(f64, f64)) -> f64| {
            points().map(part).fold((f64::MAX, 0.0), |(low, high): (f64, f64), x| (low.min(x), high.max(x)))
        };
        let ((first, last), (least, most)) = (span(|point| point.0), span(|point| point.1));
        (self.curves[0].points.len() > 1).then_some(())?;
        // A cost that hardly changes must look flat, so the axis spans a factor of four at least.
        let top = most.max(4.0 * least.max(1.0));
        let (floor, height) = (least.max(1.0).ln(), (top / least.max(1.0)).ln());
        let row_of = |curve: &Curve, column: usize| {
            let cost = log_cost_at(curve, first.ln() + (last / first).ln() * column as f64 / (columns - 1) as f64)?;
            Some(((cost - floor) / height * (ROWS - 1) as f64).round() as usize)
        };
        let mut block = vec![Line::default().pad(MARGIN).add(Style::Faint, title)];
        for row in (0..ROWS).rev() {
            let tick = [(0, least), (ROWS - 1, top)].into_iter().find(|tick| tick.0 == row);
            let axis = tick.map_or("│".into(), |(_, cost)| format!("{} ┤", (self.unit)(cost)));
            let mark = |line: Line, column| {
                let hit = self.curves.iter().zip(MARKS).find(|(curve, _)| row_of(curve, column) == Some(row));
                let (mark, style) = hit.map_or((" ", Style::Plain), |(_, mark)| mark);
                line.add(style, mark)
            };
            block.push((0..columns).fold(Line::default().join_ending_at(MARGIN + 1, &Style::Faint.of(axis)), mark));
        }
        block.push(Line::default().pad(MARGIN).add(Style::Faint, format!("└{}", "─".repeat(columns))));
        let start = Line::default().pad(MARGIN + 1).add(Style::Faint, format!("n = {first:.0} "));
        block.push(start.join_ending_at(MARGIN + 1 + columns, &Style::Faint.of(format!("{last:.0}"))));
        Some(block)
    }
}

pub fn growth(profile: &Profile, goal: &Goal, width: usize) -> Block {
    let curves = |own, which: usize| {
        Vec::from_iter([own].into_iter().chain(profile.reference.as_ref().map(|both| &both[which])))
    };
    let nanoseconds = |count: f64| duration(Duration::from_nanos(count as u64));
    let unit = if profile.counts_steps { steps } else { nanoseconds };
    let time = Chart { name: "time", curves: curves(&profile.time, 0), goal: goal.time, unit };
    let space =
        Chart { name: "space", curves: curves(&profile.space, 1), goal: goal.space, unit: |count| bytes(count as u64) };
    let (title, suffix) = if profile.counts_steps { ("steps", " steps") } else { ("time", "") };
    let room = if width < 60 { width } else { ((width - GAP) / 2).min(56) };
    let mut plots =
        flowed([time.plot(title, room), space.plot("extra memory", room)].into_iter().flatten().collect(), width);
    if !plots.is_empty() {
        let names = MARKS.into_iter().zip([" solution   ", " reference   "]).take(time.curves.len());
        let legend =
            names.fold(Line::default(), |line, ((mark, style), name)| line.add(style, mark).add(Style::Faint, name));
        plots.push(Line::default().pad(MARGIN).join(&legend).add(Style::Faint, "log scales"));
    }
    let conclusion = match profile.meets_goal {
        Some(true) => Some(Style::Good.of("✓ meets the goal")),
        Some(false) => Some(Style::Bad.of("✗ misses the goal")),
        None => goal.time.or(goal.space).map(|_| Style::Plain.of("? it is unclear whether the goal is met")),
    };
    spaced([plots, [time.headline(suffix, width), space.headline("", width), Vec::from_iter(conclusion)].concat()])
}
