//! What `check` found, for a person.

use colored::{ColoredString, Colorize};
use judge_engine::judging::{Failure, Finding, Hole, MutationScore, Soundness};
use judge_model::problem::Problem;
use judge_model::support::text::{counted, printable, shortened};

const LONGEST_CASE: usize = 2000;

pub fn soundness(problem: &Problem, found: &Soundness, is_sound: bool) -> String {
    let state = if is_sound { "sound".green() } else { "weak ".red().bold() };
    let mut counts = vec![counted(found.cases, "case"), counted(found.solutions, "solution")];
    if found.mistakes > 0 {
        counts.push(counted(found.mistakes, "known mistake"));
    }
    let mut text = format!("{state} {}  {}\n", problem.id, counts.join(", ").dimmed());
    for finding in &found.findings {
        text += &match finding {
            Finding::Weakness(why) => labelled("weakness:".red(), why),
            Finding::Warning(why) => labelled("warning:".yellow(), why),
        };
    }
    text
}

/// With a case for each mutant that was missed.
pub fn mutants(problem: &Problem, score: &MutationScore) -> String {
    let MutationScore { caught, equivalent, .. } = score;
    let wrong = counted(caught + score.holes.len(), "wrong mutant");
    let mut text = format!("  {caught} of {wrong} caught; {equivalent} more behave as the original does\n");
    for Hole { solution, line, change, case } in &score.holes {
        let Some(failure) = &case.failure else { continue };
        let case = shortened(&case_to_paste(problem, failure), LONGEST_CASE);
        let why = format!("{solution}:{line} with {change} passes every case; add this one, or use --save:\n{case}");
        text += &labelled("weakness:".red(), &why);
    }
    text
}

pub fn mutation_score(caught: usize, missed: usize) -> String {
    let wrong = caught + missed;
    let percent = 100.0 * caught as f64 / wrong.max(1) as f64;
    format!("mutation score: {caught} of {} caught ({percent:.2}%)\n", counted(wrong, "wrong mutant"))
}

/// As a problem file has it.
fn case_to_paste(problem: &Problem, failure: &Failure) -> String {
    let arguments = problem.signature.named_input(&failure.input);
    let members: Vec<String> = arguments.iter().map(|(name, value)| format!("\"{name}\": {value}")).collect();
    let input = members.join(", ");
    let expected = failure.expected.as_deref().unwrap_or("null");
    format!(r#"{{"input": {{{input}}}, "expected": {expected}}}"#)
}

fn labelled(label: ColoredString, text: &str) -> String {
    format!("  {label} {}\n", printable(text).replace('\n', "\n    "))
}
