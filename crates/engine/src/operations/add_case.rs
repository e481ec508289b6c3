//! Keeps an input as a case: one that a person gave, or one that a search found.

use super::{AddCase, Event, Operation};
use crate::import::{pasted_answer, pasted_example};
use crate::judging::{CaseOutcome, Referee};
use crate::workspace::Workspace;
use crate::workspace::adding::{Added, CaseName};
use anyhow::{Context, Result, bail};
use judge_model::problem::{Case, Problem};
use std::sync::Arc;

impl Operation<'_> {
    pub(super) fn add_case(&self, request: &AddCase) -> Result<()> {
        let problem = self.workspace.problem(&request.problem)?;
        self.workspace.home_for_cases(&problem)?;
        let example = pasted_example(&problem.signature, &request.input)?;
        let input = example.input;
        let mut referee = self.judge.referee(&problem);
        if let Some(violation) = referee.violation(&input)? {
            bail!("the input is outside the constraints of {}, so it is not added: {violation}", problem.id);
        }
        let expected = match request.expected.as_ref().or(example.output.as_ref()) {
            Some(text) => self.checked_answer(&problem, &mut referee, &input, text)?,
            None => reference_answer(&problem, &mut referee, &input)?,
        };
        let naming = match &request.name {
            Some(name) => CaseName::Exactly(name),
            None => CaseName::Numbered("added"),
        };
        self.check_not_cancelled()?;
        match self.workspace.add_case(&problem, naming, [&input, &expected], request.hidden)? {
            Added::Duplicate(twin) => bail!("{}", duplicate(&problem, &twin)),
            Added::Written { name, path } => {
                self.send(Event::CaseAdded { problem: problem.clone(), name, path, input, expected });
                Ok(())
            }
        }
    }

    /// A person's answer as canonical text, if a solution that gave it would be accepted.
    fn checked_answer(&self, problem: &Arc<Problem>, referee: &mut Referee, input: &str, text: &str) -> Result<String> {
        let given = pasted_answer(&problem.signature, input, text).context("cannot read the expected answer")?;
        // Where nothing else knows the answer, a checker can still refuse this one.
        let expected = if problem.knows_answers() { reference_answer(problem, referee, input)? } else { given.clone() };
        let case = Case { expected: vec![expected.into()], ..Case::unanswered(NEW_CASE, input) };
        let outcome = referee.appraise(&case, &given)?;
        let Some(failure) = &outcome.failure else { return Ok(given) };
        let by_checker = failure.by_checker;
        self.send(Event::AnswerRefused { problem: problem.clone(), case: Box::new(outcome) });
        if by_checker {
            bail!("the checker refuses your answer, so the case is not added; mend it");
        }
        bail!(
            "the reference (expected) disagrees with your answer (actual), so the case is not added; \
             mend the answer, or leave it out"
        )
    }
}

/// What messages call a case that has no name yet.
const NEW_CASE: &str = "the new case";

fn reference_answer(problem: &Problem, referee: &mut Referee, input: &str) -> Result<String> {
    if !problem.knows_answers() {
        bail!("{} names no reference to supply the answer; give it with --expected", problem.path);
    }
    let mut cases = [Case::unanswered(NEW_CASE, input)];
    referee.complete(&mut cases)?;
    Ok(cases[0].expected[0].to_string())
}

fn duplicate(problem: &Problem, twin: &Case) -> String {
    let kind = if twin.hidden { "hidden case" } else { "case" };
    format!("{} already has this input, as {kind} {}; the duplicate is not added", problem.id, twin.name)
}

/// Keeps a failed case's input and expected answer as a case of the problem, and says what became of it.
pub fn save_failure(workspace: &Workspace, problem: &Problem, case: &CaseOutcome) -> Result<Option<String>> {
    let Some(failure) = &case.failure else { return Ok(None) };
    let expected = failure.expected.as_deref().context("the failing input has no expected answer to save")?;
    let message = match workspace.add_case(problem, CaseName::Numbered("found"), [&failure.input, expected], false)? {
        Added::Written { name, path } => format!("saved as case {name} in {path}"),
        Added::Duplicate(twin) => duplicate(problem, &twin),
    };
    Ok(Some(message))
}
