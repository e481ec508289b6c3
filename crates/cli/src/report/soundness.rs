//! What `check` found, for a person.

use colored::Colorize;
use judge_engine::judging::{Finding, Hole, MutationScore, Soundness};
use judge_model::problem::Problem;
use judge_model::support::text::{counted, printable, shortened};

fn indented(label: colored::ColoredString, text: &str) -> String {
    format!("  {label} {}\n", printable(text).replace('\n', "\n    "))
}

pub fn soundness(problem: &Problem, found: &Soundness, is_sound: bool) -> String {
    let state = if is_sound { "sound".green() } else { "weak ".red().bold() };
    let counts =
        [counted(found.cases, "case"), counted(found.solutions, "solution"), counted(found.mistakes, "known mistake")];
    let mut text =
        format!("{state} {}  {}\n", problem.id, counts[..2 + usize::from(found.mistakes > 0)].join(", ").dimmed());
    for finding in &found.findings {
        text += &match finding {
            Finding::Weakness(why) => indented("weakness:".red(), why),
            Finding::Warning(why) => indented("warning:".yellow(), why),
        };
    }
    text
}

/// With each hole's input as a case that can be pasted into the problem file.
pub fn mutants(problem: &Problem, score: &MutationScore) -> String {
    let wrong = score.caught + score.holes.len();
    let mut text = format!(
        "  {} of {} caught; {} more behave as the original does\n",
        score.caught,
        counted(wrong, "wrong mutant"),
        score.equivalent
    );
    for Hole { solution, line, change, case } in &score.holes {
        let Some(failure) = &case.failure else { continue };
        let members = problem
            .signature
            .named_input(&failure.input)
            .into_iter()
            .map(|(name, value)| format!("\"{name}\": {value}"));
        let (input, expected) = (Vec::from_iter(members).join(", "), failure.expected.as_deref().unwrap_or("null"));
        let offer = shortened(&format!("{{\"input\": {{{input}}}, \"expected\": {expected}}}"), 2000);
        text += &indented(
            "weakness:".red(),
            &format!("{solution}:{line} with {change} passes every case; add this one, or use --save:\n{offer}"),
        );
    }
    text
}

pub fn mutation_score(caught: usize, missed: usize) -> String {
    let share = 100.0 * caught as f64 / (caught + missed).max(1) as f64;
    format!("mutation score: {caught} of {} caught ({share:.2}%)\n", counted(caught + missed, "wrong mutant"))
}
