//! Marking by groups: a group of cases pays all of its points if all of it passes, and otherwise none.

use super::kinds::{SortedCases, Tiny, sort_cases};
use crate::course::{AssignedProblem, CaseKind, Group, Selector};
use crate::judging::{CaseOutcome, Judge, Outcome, Policy, Suite, Verdict};
use crate::saved::GroupResult;
use crate::workspace::Solution;
use anyhow::{Result, ensure};
use judge_model::problem::Case;
use judge_model::support::text::{counted, shortened};
use std::collections::BTreeMap;

/// What each kind of case is worth in percent, unless the author names groups. A stub may pass the examples, so they pay little.
const USUAL_SHARES: [(CaseKind, f64); 4] =
    [(CaseKind::Examples, 5.0), (CaseKind::Edge, 25.0), (CaseKind::Small, 35.0), (CaseKind::Large, 35.0)];

pub struct Grouping {
    groups: Vec<Group>,
    /// Small before large. An outcome has its cases in this order.
    batches: Vec<Batch>,
    /// None unless some group has the large cases, and so can take the blame for slowness.
    tiny: Option<Tiny>,
}

/// The cases that are of one kind and in the same groups. One timeout settles all of those groups, and ends the batch.
struct Batch {
    kind: CaseKind,
    /// Indices into `groups`.
    groups: Vec<usize>,
    suite: Suite,
}

impl Grouping {
    pub fn new(assigned: &AssignedProblem, suite: &Suite) -> Result<Self> {
        let SortedCases { cases, tiny } = sort_cases(&assigned.problem, suite);
        let groups = assigned.groups.clone().unwrap_or_else(|| usual_groups(assigned.points, &cases));
        let mut batches: BTreeMap<(CaseKind, Vec<usize>), Suite> = BTreeMap::new();
        for (kind, case) in cases {
            let holds_it = |index: &usize| groups[*index].cases.iter().any(|cases| cases.selects(kind, &case.name));
            let holders = if case.weight > 0.0 { (0..groups.len()).filter(holds_it).collect() } else { Vec::new() };
            batches.entry((kind, holders)).or_default().cases.push(case);
        }
        for (index, group) in groups.iter().enumerate() {
            ensure!(
                batches.keys().any(|(_, holders)| holders.contains(&index)),
                "the group `{}` of {} holds no case with a weight; change its `cases`, or remove it",
                shortened(&group.name, 60),
                assigned.problem.id
            );
        }
        let batches = batches.into_iter().map(|((kind, groups), suite)| Batch { kind, groups, suite }).collect();
        let tiny = if groups.iter().any(has_large_cases) { tiny } else { None };
        Ok(Self { groups, batches, tiny })
    }

    pub fn case_count(&self) -> usize {
        self.batches.iter().map(|batch| batch.suite.cases.len()).sum()
    }

    pub fn evaluate(&self, judge: &Judge, solution: &Solution) -> Result<Outcome> {
        let program = judge.program(solution)?;
        if program.is_err() {
            let cases = self.batches.iter().flat_map(|batch| batch.suite.cases.clone()).collect();
            let suite = Suite { cases, ..Suite::default() };
            return judge.evaluate_built(solution, program, &suite, Policy::default(), &|_| {});
        }
        let mut cases = Vec::new();
        let mut notes = Vec::new();
        for batch in &self.batches {
            // Large cases take most of the time, and are not worth it once they can earn nothing.
            if batch.kind == CaseKind::Large && self.are_lost(&batch.groups, &cases) {
                cases.extend(batch.suite.cases.iter().map(CaseOutcome::skipped));
                continue;
            }
            // A teacher learns from each written case that fails. One generated failure says all, and a crash is costly.
            let fail_fast = batch.kind >= CaseKind::Small;
            let policy = Policy { fail_fast, isolate_hidden: true, ..Policy::default() };
            let mut part = judge.evaluate_built(solution, program.clone(), &batch.suite, policy, &|_| {})?;
            cases.extend(part.cases);
            part.notes.retain(|note| !notes.contains(note));
            notes.extend(part.notes);
        }
        let small_count: usize =
            self.batches.iter().filter(|it| it.kind != CaseKind::Large).map(|it| it.suite.cases.len()).sum();
        if self.is_only_slow(&cases) && cases[..small_count].iter().any(|case| case.verdict.is_rejection()) {
            notes.push("It is right on the smallest inputs, so its timeouts count against the large cases.".into());
        }
        Ok(Outcome { notes, ..Outcome::new(solution, cases) })
    }

    fn is_only_slow(&self, cases: &[CaseOutcome]) -> bool {
        self.tiny.as_ref().is_some_and(|tiny| tiny.shows_only_slowness(cases))
    }

    /// Whether missing the complexity goal would cost this outcome a group.
    pub fn pays_for_the_goal(&self, outcome: &Outcome) -> bool {
        let mut losses = self.losses(&outcome.cases, false).into_iter().enumerate();
        losses.any(|(group, loss)| loss.is_none() && self.needs_goal(group))
    }

    /// The goal goes with the large cases, or with the largest that any group has.
    fn needs_goal(&self, group: usize) -> bool {
        let largest = self.batches.iter().filter(|batch| !batch.groups.is_empty()).map(|batch| batch.kind).max();
        self.batches.iter().any(|batch| Some(batch.kind) == largest && batch.groups.contains(&group))
    }

    pub fn results(&self, outcome: &Outcome, misses_goal: bool) -> Vec<GroupResult> {
        if outcome.verdict == Verdict::CompileError {
            return self.all_lost(outcome.verdict);
        }
        let losses = self.losses(&outcome.cases, misses_goal);
        self.groups.iter().zip(losses).map(|(group, loss)| result(group, loss)).collect()
    }

    /// For a solution that is missing, or does not compile.
    pub fn all_lost(&self, verdict: Verdict) -> Vec<GroupResult> {
        let reason = if verdict == Verdict::Missing { "there is no solution" } else { "the solution does not compile" };
        self.groups.iter().map(|group| result(group, Some(Loss::because(reason)))).collect()
    }

    /// Never before a case has failed, so that no solution is accepted with cases left out.
    fn are_lost(&self, groups: &[usize], cases: &[CaseOutcome]) -> bool {
        let losses = self.losses(cases, false);
        cases.iter().any(|case| case.verdict.is_rejection()) && groups.iter().all(|&group| losses[group].is_some())
    }

    /// For each group, why it does not pay. `cases` are those of the batches that have been run so far.
    fn losses(&self, cases: &[CaseOutcome], misses_goal: bool) -> Vec<Option<Loss>> {
        let is_only_slow = self.is_only_slow(cases);
        let mut losses: Vec<Option<Loss>> = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            let mut earlier = self.groups.iter().zip(&losses);
            let lost_need = earlier.find(|(other, loss)| loss.is_some() && group.needs.contains(&other.name));
            let own_cases = if is_only_slow && has_large_cases(group) {
                cases.iter().collect()
            } else {
                self.cases_of(index, cases, is_only_slow)
            };
            let loss = if let Some(loss) = Loss::by_failures(&own_cases) {
                Some(loss)
            } else if let Some((needed, _)) = lost_need {
                Some(Loss::because(format!("it pays only if {} does", needed.name)))
            } else if own_cases.iter().any(|case| case.verdict != Verdict::Accepted) {
                Some(Loss::because("not all of its cases were judged"))
            } else if misses_goal && self.needs_goal(index) {
                Some(Loss::because("the solution misses the complexity goal"))
            } else {
                None
            };
            losses.push(loss);
        }
        losses
    }

    /// Those that a group needs to pass.
    fn cases_of<'a>(&self, group: usize, cases: &'a [CaseOutcome], is_only_slow: bool) -> Vec<&'a CaseOutcome> {
        let batch_of_each = self.batches.iter().flat_map(|batch| std::iter::repeat_n(batch, batch.suite.cases.len()));
        let mut needed = Vec::new();
        for (batch, case) in batch_of_each.zip(cases).filter(|(batch, _)| batch.groups.contains(&group)) {
            let mut selectors = self.groups[group].cases.iter().filter(|it| it.selects(batch.kind, &case.name));
            let is_forgiven = is_only_slow && selectors.all(forgives_slowness);
            if !is_forgiven {
                needed.push(case);
            }
        }
        needed
    }
}

/// An author who names a case means it to pass, and a student can see that an example does not.
fn forgives_slowness(cases: &Selector) -> bool {
    matches!(cases, Selector::Kind(CaseKind::Edge | CaseKind::Small))
}

fn has_large_cases(group: &Group) -> bool {
    group.cases.iter().any(|cases| matches!(cases, Selector::Kind(CaseKind::Large)))
}

/// A kind that the problem lacks gives its share to the largest that it has, so that the examples stay cheap.
fn usual_groups(points: f64, cases: &[(CaseKind, Case)]) -> Vec<Group> {
    let exists = |wanted: CaseKind| cases.iter().any(|(kind, case)| *kind == wanted && case.weight > 0.0);
    let mut shares: Vec<(CaseKind, f64)> = USUAL_SHARES.into_iter().filter(|(kind, _)| exists(*kind)).collect();
    let spare = 100.0 - shares.iter().map(|(_, share)| share).sum::<f64>();
    if let Some((_, largest)) = shares.last_mut() {
        *largest += spare;
    }
    let mut groups = Vec::new();
    for (kind, share) in shares {
        // The sweep finds a mistake whatever the seed. A few dozen large cases find it or miss it by chance.
        let needs_small = kind == CaseKind::Large && exists(CaseKind::Small);
        groups.push(Group {
            name: kind.name().into(),
            points: points * share / 100.0,
            cases: vec![Selector::Kind(kind)],
            needs: if needs_small { vec![CaseKind::Small.name().into()] } else { Vec::new() },
        });
    }
    groups
}

struct Loss {
    reason: String,
    case: Option<String>,
}

impl Loss {
    fn because(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), case: None }
    }

    /// None if no case failed.
    fn by_failures(cases: &[&CaseOutcome]) -> Option<Self> {
        let failed: Vec<&CaseOutcome> = cases.iter().copied().filter(|case| case.verdict.is_rejection()).collect();
        // Which hidden case is the smallest is hidden too, so the first of them serves.
        let size = |case: &CaseOutcome| case.failure.as_ref().filter(|_| !case.hidden).map(|it| it.input.len());
        let featured = failed.iter().min_by_key(|case| (case.hidden, size(case)))?;
        let mut reason = format!("{} on {}", featured.verdict, featured.name);
        if failed.len() > 1 {
            reason += &format!(", and {} failed", counted(failed.len() - 1, "more case"));
        }
        Some(Self { reason, case: Some(featured.name.clone()) })
    }
}

fn result(group: &Group, loss: Option<Loss>) -> GroupResult {
    let (score, reason, case) = match loss {
        Some(Loss { reason, case }) => (0.0, Some(reason), case),
        None => (group.points, None, None),
    };
    GroupResult { name: group.name.clone(), score, max_score: group.points, reason, case }
}
