//! Short hashes that a shard's report carries, so that `merge` can see whether two shards did the same work.

use super::{Grader, Plan};
use crate::judging::Suite;
use judge_model::problem::Problem;

/// Enough to show that two shards disagree.
const HEX_DIGITS: usize = 16;

/// The seed itself stays out of reports, because it would let their readers generate the hidden cases.
pub fn of_options(grader: &Grader) -> String {
    let Grader { seed, require_goal, reveal_hidden, .. } = grader;
    let time_scale = grader.judge.time_scale;
    digest([format!("{seed} {require_goal} {reveal_hidden} {time_scale}")])
}

/// Covers all that decides which shard gets which task.
pub fn of_files(plan: &Plan) -> String {
    digest(plan.tasks(None).iter().map(|task| task.files.len().to_string()))
}

pub fn of_cases(problem: &Problem, suite: &Suite) -> String {
    let cases = suite.cases.iter().flat_map(|case| [std::slice::from_ref(case), &case.members]).flatten();
    let cases = cases.map(|case| {
        let answers: Vec<_> = case.expected.iter().map(|it| problem.signature.settled_part(&case.input, it)).collect();
        format!("{} {} {}", case.weight, case.input, answers.join(" "))
    });
    let settings = format!("{} {} {:?}", problem.limits.time_ms, problem.limits.memory_mb, problem.compare);
    // Its checker may decide a verdict without changing any case.
    let rules = problem.rules.as_ref().map(|rules| rules.text.clone());
    digest(cases.chain([settings]).chain(rules))
}

fn digest(parts: impl IntoIterator<Item = String>) -> String {
    let mut hasher = blake3::Hasher::new();
    for part in parts {
        hasher.update(part.as_bytes());
        hasher.update(b"\0");
    }
    hasher.finalize().to_hex()[..HEX_DIGITS].into()
}
