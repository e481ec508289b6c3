//! A problem as the learner reads it. Hints and approaches are apart, so that nothing spoils by accident.

use super::{constraints, difficulty, markdown, title, wrapped};
use crate::report::human;
use colored::Colorize;
use judge_engine::workspace::Solution;
use judge_model::problem::file::{Goal, Growth};
use judge_model::problem::{Case, Problem, Shape};
use judge_model::support::text::{printable, printable_line};
use judge_model::value::Type;

/// Longer lines of prose are hard to read.
const WIDEST: usize = 100;

pub fn statement(problem: &Problem, examples: &[Case], width: usize) -> String {
    let topics: String = problem.topics.iter().map(|topic| format!(" · {}", printable_line(topic))).collect();
    let mut sections = vec![
        format!("{}\n{}{}\n", title(&problem.heading()).bold(), difficulty(problem.difficulty), topics.dimmed()),
        markdown::render(&problem.statement, width.min(WIDEST)),
    ];
    sections.extend((1..).zip(examples).map(|(number, case)| example(problem, number, case, width)));
    let limits = format!("{} ms and {} MB for each case", problem.limits.time_ms, problem.limits.memory_mb);
    let lists = [
        ("Constraints", constraints::lines(&problem.constraints)),
        ("Judging", [comparison(problem), vec![limits]].concat()),
        ("Goal", Vec::from_iter(goal(problem))),
    ];
    for (heading, lines) in lists.iter().filter(|(_, lines)| !lines.is_empty()) {
        let lines: String = lines.iter().map(|line| wrapped(line, "  ", width.min(WIDEST))).collect();
        sections.push(format!("{}\n{lines}", heading.bold()));
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn example(problem: &Problem, number: usize, case: &Case, width: usize) -> String {
    format!("{}\n{}", format!("Example {number}").bold(), human::example(problem, case, width))
}

/// Where the answer need not be exactly the one shown.
fn comparison(problem: &Problem) -> Vec<String> {
    let compare = &problem.compare;
    let order = match (compare.unordered.contains(&0), compare.unordered.iter().any(|&depth| depth > 0)) {
        (true, true) => Some("the answer may be in any order, and so may the lists within it"),
        (true, false) => Some("the answer may be in any order"),
        (false, true) => Some("the lists within the answer may be in any order"),
        (false, false) => None,
    };
    let mutated = problem.signature.function().and_then(|function| function.mutates.as_ref());
    let in_place = mutated.map(|name| match compare.prefix {
        true => format!("the answer is the first k items of {name}, k being the returned value"),
        false => format!("the answer is {name} after the call"),
    });
    let has_doubles = match problem.signature.shape() {
        Shape::Arguments { answer, .. } => *answer.base() == Type::Double,
        Shape::Calls(class) => class.methods.iter().any(|method| *method.returns.base() == Type::Double),
    };
    let tolerance = has_doubles.then(|| format!("a number may be off by {:e}", compare.tolerance()));
    in_place.into_iter().chain(order.map(str::to_owned)).chain(tolerance).collect()
}

fn goal(problem: &Problem) -> Option<String> {
    let Goal { time, space, n } = &problem.goal;
    let class = |growth: Growth, measure: &str| match growth {
        Growth::Exponential => format!("exponential {measure}"),
        _ => format!("O({growth}) {measure}"),
    };
    let parts = [time.map(|time| class(time, "time")), space.map(|space| class(space, "extra space"))];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    let size = match n {
        _ if [time, space].into_iter().flatten().all(|growth| *growth == Growth::Constant) => String::new(),
        Some(n) if n.to_string() == "n" => String::new(),
        Some(n) => format!(", where n is {n}"),
        None if problem.constraints.is_design => ", for n calls in all".into(),
        None => ", where n is the size of the input".into(),
    };
    (!parts.is_empty()).then(|| parts.join(" and ") + &size)
}

/// Hints are numbered from 1.
pub fn hint(problem: &Problem, number: usize, width: usize) -> Option<String> {
    let text = problem.hints.get(number.checked_sub(1)?)?;
    let heading = format!("Hint {number} of {}", problem.hints.len());
    Some(format!("{}\n{}", heading.bold(), markdown::render(text, width.min(WIDEST))))
}

/// Each file opens with a comment that explains it.
pub fn approaches(solutions: &[Solution]) -> String {
    let draw = |solution: &Solution| {
        let line = |line: &str| match line.trim_start().starts_with("//") {
            true => format!("{}\n", line.cyan()),
            false => format!("{line}\n"),
        };
        let source: String = printable(&solution.source.text).lines().map(line).collect();
        format!("{}\n\n{source}", printable_line(&solution.source.path).bold())
    };
    Vec::from_iter(solutions.iter().map(draw)).join("\n")
}
