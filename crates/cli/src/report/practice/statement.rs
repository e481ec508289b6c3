//! A problem as the learner reads it. Whatever would spoil it is in `teaching`.

use super::{WIDEST_PROSE, constraints, difficulty, markdown, title, wrapped};
use crate::report::human;
use colored::Colorize;
use judge_model::problem::file::{Goal, Growth};
use judge_model::problem::{Case, Function, Problem, Shape, Signature};
use judge_model::support::text::printable_line;
use judge_model::value::{Compare, Type};

/// The topics and the goal, which point at the method. A mock interview hides them.
#[derive(Clone, Copy, PartialEq)]
pub enum Spoilers {
    Shown,
    Hidden,
}

pub fn statement(problem: &Problem, examples: &[Case], spoilers: Spoilers, width: usize) -> String {
    let prose_width = width.min(WIDEST_PROSE);
    let mut sections = vec![heading(problem, spoilers), markdown::render(&problem.statement, prose_width)];
    for (number, case) in (1..).zip(examples) {
        sections.push(example(problem, number, case, width));
    }
    sections.push(section("Constraints", &constraints::lines(&problem.constraints), prose_width));
    sections.push(section("Judging", &judging_rules(problem), prose_width));
    if spoilers == Spoilers::Shown {
        sections.push(section("Goal", goal(problem).as_slice(), prose_width));
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn example(problem: &Problem, number: usize, case: &Case, width: usize) -> String {
    let mut text = format!("{}\n{}", format!("Example {number}").bold(), human::example(problem, case, width));
    if let Some(explanation) = &case.explanation {
        let prose = markdown::render(explanation, width.min(WIDEST_PROSE).saturating_sub(2));
        text += &format!("\n{}", textwrap::indent(&prose, "  "));
    }
    text
}

fn heading(problem: &Problem, spoilers: Spoilers) -> String {
    let topics = if spoilers == Spoilers::Shown { &problem.topics[..] } else { &[] };
    let topics: String = topics.iter().map(|topic| format!(" · {}", printable_line(topic))).collect();
    format!("{}\n{}{}\n", title(&problem.heading()).bold(), difficulty(problem.difficulty), topics.dimmed())
}

/// Empty if there are no lines.
fn section(heading: &str, lines: &[String], width: usize) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let body: String = lines.iter().map(|line| wrapped(line, "  ", width)).collect();
    format!("{}\n{body}", heading.bold())
}

/// Where the answer need not be exactly the one shown, and the limits.
pub fn judging_rules(problem: &Problem) -> Vec<String> {
    let compare = &problem.compare;
    let mut rules = Vec::new();
    if let Some(function) = problem.signature.function()
        && let Some(name) = &function.mutates
    {
        if compare.prefix {
            rules.push(format!("the answer is the first k items of {name}, k being the returned value"));
        } else {
            rules.push(format!("the answer is {name} after the call"));
        }
    }
    if let Some(function) = problem.signature.function() {
        rules.extend(call_rules(function));
    }
    if let Signature::Class(class) = &problem.signature {
        for method in class.methods.iter().filter(|method| method.random) {
            rules.push(format!("the results of {} are left to chance, so those shown are only examples", method.name));
        }
    }
    if let Some(rule) = order_rule(compare) {
        rules.push(rule.into());
    }
    if answer_has_doubles(problem) {
        rules.push(format!("a number may be off by {:e}", compare.tolerance()));
    }
    rules.push(format!("{} ms and {} MB for each case", problem.limits.time_ms, problem.limits.memory_mb));
    rules
}

/// What the function is not given, and what it must not do.
fn call_rules(function: &Function) -> Vec<String> {
    let mut rules = Vec::new();
    for param in &function.params {
        if param.is_secret() {
            rules.push(format!("the function does not get {}", param.name));
        } else if param.read_only {
            rules.push(format!("{} must be left as it was", param.name));
        }
    }
    if function.returns_copy {
        rules.push("the answer must hold no node of the input".into());
    }
    if let Some(oracle) = &function.oracle {
        let counted = oracle.methods.iter().filter(|method| !oracle.free.contains(&method.name));
        let names: Vec<&str> = counted.map(|method| &*method.name).collect();
        if !names.is_empty() {
            rules.push(format!("at most {} calls to {}", oracle.most_calls, names.join(" and ")));
        }
    }
    rules
}

fn order_rule(compare: &Compare) -> Option<&'static str> {
    let outer_is_free = compare.unordered.contains(&0);
    let inner_are_free = compare.unordered.iter().any(|&depth| depth > 0);
    match (outer_is_free, inner_are_free) {
        (true, true) => Some("the answer may be in any order, and so may the lists within it"),
        (true, false) => Some("the answer may be in any order"),
        (false, true) => Some("the lists within the answer may be in any order"),
        (false, false) => None,
    }
}

fn answer_has_doubles(problem: &Problem) -> bool {
    match problem.signature.shape() {
        Shape::Arguments { answer, .. } => *answer.base() == Type::Double,
        Shape::Calls(class) => class.methods.iter().any(|method| *method.returns.base() == Type::Double),
    }
}

pub fn goal(problem: &Problem) -> Option<String> {
    let mut parts = Vec::new();
    if let Some(time) = problem.goal.time {
        parts.push(format!("{} time", time.big_o()));
    }
    if let Some(space) = problem.goal.space {
        parts.push(format!("{} extra space", space.big_o()));
    }
    if parts.is_empty() {
        return None;
    }
    Some(parts.join(" and ") + &meaning_of_n(problem))
}

/// The end of the goal's sentence. It is empty where n needs no explaining.
fn meaning_of_n(problem: &Problem) -> String {
    let Goal { time, space, n } = &problem.goal;
    let depends_on_n = |growth: &Option<Growth>| growth.is_some_and(|growth| growth != Growth::Constant);
    if !depends_on_n(time) && !depends_on_n(space) {
        return String::new();
    }
    match n {
        Some(n) if n.to_string() == "n" => String::new(),
        Some(n) => format!(", where n is {n}"),
        None if problem.constraints.is_design => ", for n calls in all".into(),
        None => ", where n is the size of the input".into(),
    }
}
