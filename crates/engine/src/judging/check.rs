//! Proves a problem sound: legal cases, right solutions accepted, known mistakes caught.

use super::extremes::unreached;
use super::generated::Stub;
use super::shipped::{declared_verdict, is_slow, known_mistakes, right_solutions, suite_for};
use super::{Judge, Outcome, Policy, Referee, StressPlan, Suite, Verdict};
use crate::language::{Language, RULES, RUST, rules_language_of};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::{Case, Problem, Source};
use judge_model::support::text::{counted, duration, shortened};
use judge_model::support::{Exit, JudgeError};
use std::sync::Arc;
use std::time::Duration;

/// A right solution should be this many times faster than the limit.
const TIME_MARGIN: u32 = 5;
const RANDOM_INPUTS: StressPlan =
    StressPlan { seed: 1, count: 2000, time: Duration::from_secs(3), small_only: false, jobs: 1 };
/// Fewer cases than this may share an answer by chance.
const ENOUGH_TO_VARY: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Without the known mistakes and the random inputs.
    Quick,
    Full,
}

pub enum Finding {
    /// Fails the check.
    Weakness(String),
    Warning(String),
}

#[derive(Default)]
pub struct Soundness {
    pub cases: usize,
    pub solutions: usize,
    pub mistakes: usize,
    pub findings: Vec<Finding>,
}

impl Soundness {
    pub fn has_weakness(&self) -> bool {
        self.findings.iter().any(|finding| matches!(finding, Finding::Weakness(_)))
    }
}

impl Judge {
    pub fn check(&self, problem: &Arc<Problem>, depth: Depth) -> Result<Soundness> {
        let mut findings = self.illegal_cases(problem)?;
        if !findings.is_empty() {
            return Ok(Soundness { findings, ..Soundness::default() });
        }
        let suite = self.full_suite(problem, 0)?;
        if !problem.generated.is_empty() {
            let inputs = suite.cases.iter().filter_map(|case| problem.signature.parse_input(&case.input).ok());
            findings.extend(unreached(&problem.constraints, inputs).into_iter().map(Finding::Weakness));
            findings.extend(check_unanswered(&suite));
        }
        findings.extend(check_answers_are_known(&suite));
        findings.extend(check_rule_names(problem));
        findings.extend(check_variety(&self.referee(problem), &suite));

        let solutions = right_solutions(problem)?;
        if solutions.is_empty() {
            let warning = "there is no solution to check the expected answers with; add a `reference`";
            findings.push(Finding::Warning(warning.into()));
        }
        let can_stress = depth == Depth::Full && problem.constraints.declared && problem.reference.is_some();
        for (index, solution) in solutions.iter().enumerate() {
            if let Some(warning) = self.lacking_toolchain(solution) {
                findings.push(warning);
                continue;
            }
            // The first is the reference, which cannot disagree with itself.
            let with_stress = can_stress && index > 0;
            findings.extend(self.check_right(solution, &suite, with_stress)?);
        }

        let mistakes = if depth == Depth::Full { known_mistakes(problem)? } else { Vec::new() };
        for mistake in &mistakes {
            if let Some(warning) = self.lacking_toolchain(mistake) {
                findings.push(warning);
                continue;
            }
            findings.extend(self.check_wrong(mistake, &suite)?);
        }
        Ok(Soundness { cases: suite.cases.len(), solutions: solutions.len(), mistakes: mistakes.len(), findings })
    }

    fn illegal_cases(&self, problem: &Arc<Problem>) -> Result<Vec<Finding>> {
        let mut referee = self.referee(problem);
        // A rules file that does not compile is an error even if no case needs it.
        referee.rules.prepare()?;
        let mut findings = Vec::new();
        for case in &problem.cases {
            if let Some(violation) = referee.violation(&case.input)? {
                findings.push(Finding::Weakness(format!("case {} is illegal: {violation}", case.name)));
            }
        }
        Ok(findings)
    }

    /// A machine with only Rust can still check a bundled problem, or the cases that were added to one. With a
    /// release binary, so can a machine with no Rust.
    fn lacking_toolchain(&self, solution: &Solution) -> Option<Finding> {
        let catalogue = &self.tools.catalogue;
        let is_required = solution.language.name() == RUST.name() && !catalogue.is_fully_linked();
        if is_required || !catalogue.ships(&solution.source) {
            return None;
        }
        let error = JudgeError::from(self.program(solution).err()?);
        if error.exit != Exit::MachineError {
            return None;
        }
        Some(Finding::Warning(format!("{} is not checked: {error}", solution.source.path)))
    }

    fn check_right(&self, solution: &Solution, suite: &Suite, with_stress: bool) -> Result<Option<Finding>> {
        let path = &solution.source.path;
        let mut suite = suite_for(solution, suite);
        let problem = &solution.problem;
        // An imported problem's reference may be a brute force.
        if problem.imported.is_some() && Solution::reference(problem).is_ok_and(|it| it.source.path == *path) {
            suite.cases.retain(|case| !case.expected.is_empty());
        }
        let outcome = self.evaluate(solution, &suite, Policy::UNTIL_FAILURE)?;
        if outcome.verdict != Verdict::Accepted {
            let weakness = format!("{path} should be accepted, and gets {}", how_it_failed(&outcome));
            return Ok(Some(Finding::Weakness(weakness)));
        }
        if with_stress {
            let plan = StressPlan { small_only: is_slow(solution), ..RANDOM_INPUTS };
            let stressed = self.stress(solution, plan, &|_| {})?.outcome;
            if stressed.verdict != Verdict::Accepted {
                let weakness = format!("{path} disagrees with the reference: {}", how_it_failed(&stressed));
                return Ok(Some(Finding::Weakness(weakness)));
            }
        }
        self.check_time_margin(solution, outcome.worst_usage().time)
    }

    fn check_time_margin(&self, solution: &Solution, slowest: Duration) -> Result<Option<Finding>> {
        let time_factor = self.program(solution)?.map_or(1.0, |program| program.time_factor);
        let limit = self.budget(&solution.problem).time.mul_f64(time_factor);
        if slowest * TIME_MARGIN <= limit {
            return Ok(None);
        }
        Ok(Some(Finding::Warning(format!(
            "{} takes {} of the {} allowed, a margin below {TIME_MARGIN}×",
            solution.source.path,
            duration(slowest),
            duration(limit)
        ))))
    }

    fn check_wrong(&self, mistake: &Solution, suite: &Suite) -> Result<Option<Finding>> {
        let path = &mistake.source.path;
        let declared = match declared_verdict(mistake) {
            None | Some(Verdict::Accepted) => {
                let weakness =
                    format!("{path} declares no verdict; start it with a comment such as `// expect: wrong-answer`");
                return Ok(Some(Finding::Weakness(weakness)));
            }
            Some(verdict) => verdict,
        };
        let outcome = self.evaluate(mistake, suite, Policy::UNTIL_FAILURE)?;
        if outcome.verdict == Verdict::Accepted {
            let weakness =
                format!("{path} is a known mistake, and passes every case; `judge stress {path} --save` looks for one");
            return Ok(Some(Finding::Weakness(weakness)));
        }
        if outcome.verdict != declared {
            let weakness = format!("{path} should get {declared}, and gets {}", how_it_failed(&outcome));
            return Ok(Some(Finding::Weakness(weakness)));
        }
        if outcome.cases[0].failure.is_some() {
            let warning = format!("{path} fails the first case already, so it says little about the others");
            return Ok(Some(Finding::Warning(warning)));
        }
        Ok(None)
    }
}

fn how_it_failed(outcome: &Outcome) -> String {
    let verdict = outcome.verdict;
    for case in &outcome.cases {
        if let Some(failure) = &case.failure {
            let message = case.message.as_deref().unwrap_or_default();
            return format!("{verdict} on case {}: {message}\ninput {}", case.name, shortened(&failure.input, 300));
        }
    }
    let compile_error = outcome.message.as_deref().unwrap_or_default();
    format!("{verdict}\n{compile_error}").trim_end().into()
}

/// A misspelt rule would be taken for a helper, and never be called.
fn check_rule_names(problem: &Problem) -> Option<Finding> {
    let Source { path, text, .. } = problem.rules.as_ref()?;
    let language = rules_language_of(path)?;
    let defined = language.defined_rules(text);
    for name in language.definitions(text) {
        let is_called = text.matches(&format!("{name}(")).count() > 1;
        let mut absent = RULES.iter().filter(|rule| !defined.contains(rule));
        if let Some(meant) = absent.find(|rule| strsim::damerau_levenshtein(rule, &name) <= 2).filter(|_| !is_called) {
            return Some(Finding::Warning(format!("{path}: `{name}` is never called; did you mean `{meant}`?")));
        }
    }
    let warning = format!("{path} is not used: it defines none of {}", RULES.join(", "));
    let is_unused = defined.is_empty() && problem.signature.oracle().is_none();
    is_unused.then_some(Finding::Warning(warning))
}

/// Cases tell little if a solution that does nothing, or that always gives one answer, passes most of them.
fn check_variety(referee: &Referee, suite: &Suite) -> Option<Finding> {
    let cases: Vec<&Case> = suite.cases.iter().filter(|case| !case.is_sweep() && !case.expected.is_empty()).collect();
    let stub = Stub::best_among(cases.iter().map(|case| referee.answer_class(case)))?;
    let most_tolerated = if referee.answers_yes_or_no() { cases.len() * 2 / 3 } else { cases.len() / 2 };
    if cases.len() < ENOUGH_TO_VARY || stub.passes <= most_tolerated {
        return None;
    }
    let example = cases.iter().find(|case| referee.answer_class(case) == stub.class)?;
    let behaviour = if stub.does_nothing() {
        "leaves its input as it is".into()
    } else {
        format!("always answers {}", shortened(example.expected.first()?, 40))
    };
    Some(Finding::Warning(format!(
        "a solution that {behaviour} passes {} of {} cases; vary them with `generate` in the rules file",
        stub.passes,
        suite.cases.len()
    )))
}

fn check_unanswered(suite: &Suite) -> Option<Finding> {
    let input = shortened(suite.unanswered.as_ref()?, 300);
    Some(Finding::Warning(format!(
        "the reference fails on a generated input, which is left out; mend it, or rule the input out\ninput {input}"
    )))
}

fn check_answers_are_known(suite: &Suite) -> Option<Finding> {
    let count = suite.cases.iter().filter(|case| case.expected.is_empty()).count();
    let warning =
        format!("no answer is known for {}, which `grade` leaves out; name a fast `reference`", counted(count, "case"));
    (count > 0).then_some(Finding::Warning(warning))
}
