//! Short hashes that a report carries, so that `merge` and a regrade can see whether two runs did the same work.

use super::{Grader, Plan};
use crate::course::{AssignedProblem, Assignment};
use crate::judging::Suite;
use crate::saved::AssignmentResult;
use judge_model::problem::Problem;
use std::collections::BTreeMap;

/// Enough to show that two shards disagree.
const HEX_DIGITS: usize = 16;

/// The seed itself stays out of reports, because it would let their readers generate the hidden cases.
pub fn of_options(grader: &Grader) -> String {
    let Grader { seed, require_goal, reveal_hidden, .. } = grader;
    let time_scale = grader.judge.time_scale;
    digest([format!("{seed} {require_goal} {reveal_hidden} {time_scale}")])
}

/// `require_goal` is that of the command line.
pub fn summary_of(assignment: &Assignment, require_goal: bool) -> AssignmentResult {
    let mut languages: Vec<&str> = assignment.languages.iter().flatten().map(|language| language.name()).collect();
    languages.sort_unstable();
    let mut summary =
        AssignmentResult { title: assignment.title.clone(), points: BTreeMap::new(), marking: BTreeMap::new() };
    for AssignedProblem { problem, points, marking, require_goal: own_goal, groups } in &assignment.problems {
        // Saved reports hold this digest, so the text must not change.
        let rules = serde_json::json!([points, marking, require_goal || *own_goal, groups, languages]);
        summary.points.insert(problem.id.clone(), *points);
        summary.marking.insert(problem.id.clone(), digest([rules.to_string()]));
    }
    summary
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
