//! `add`: keep an input as a case. `stress --save` and `check --save` keep theirs the same way.

use super::console;
use super::context::Context;
use crate::import::{pasted_answer, pasted_example};
use crate::judging::{CaseOutcome, Referee};
use crate::problem::{Case, Document, Problem};
use crate::report::human::{self, View};
use crate::support::text::printable_line;
use crate::support::{Exit, files};
use crate::workspace::Workspace;
use crate::workspace::adding::{Added, CaseName};
use anyhow::{Context as _, Result, anyhow, bail, ensure};
use std::io::{self, IsTerminal, Read};

/// Add a case to a problem
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge add game-of-life --input 'board = [[0,1],[1,1]]'       the reference supplies the answer
  judge add two-sum --input 'nums = [2,7], target = 9' --expected '[0,1]' --name pair
  judge add two-sum --hidden < input.txt                       one argument a line")]
pub struct Args {
    /// An id, a number, or the path of a problem file
    problem: String,
    /// The input, as LeetCode shows it or as JSON; - reads standard input
    #[arg(long, value_name = "TEXT", default_value = "-", allow_hyphen_values = true)]
    input: String,
    /// The right answer [default: the input's `Output:` line, or else the reference's answer]
    #[arg(long, value_name = "JSON", allow_hyphen_values = true)]
    expected: Option<String>,
    /// The case's name [default: added-N]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: Option<String>,
    /// Keep it out of `run`, in problems/ID.hidden.json
    #[arg(long)]
    hidden: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let workspace = context.workspace()?;
        let problem = workspace.problem(&self.problem)?;
        workspace.home_for_cases(&problem)?;
        let example = pasted_example(&problem.signature, &input_text(&self.input)?)?;
        let (input, mut referee) = (&example.input, context.judge.referee(&problem));
        if let Some(violation) = referee.violation(input)? {
            bail!("the input is outside the constraints of {}, so it is not added: {violation}", problem.id);
        }
        let given = self.expected.or(example.output).map(|text| pasted_answer(&problem.signature, input, &text));
        let given = given.transpose().context("cannot read the expected answer")?;
        let expected = settle_answer(&problem, &mut referee, input, given)?;
        let naming = self.name.as_deref().map_or(CaseName::Numbered("added"), CaseName::Exactly);
        match workspace.add_case(&problem, naming, [input, &expected], self.hidden)? {
            Added::Duplicate(twin) => bail!("{}", duplicate(&problem, &twin)),
            Added::Written { name, path } => {
                console::print(&(printable_line(&format!("added case {name} to {path}")) + "\n"));
                let case = Case { expected: vec![expected.into()], ..Case::unanswered(&name, input) };
                console::print(&human::example(&problem, &case, console::width()));
                Ok(Exit::Accepted)
            }
        }
    }
}

/// The given answer if it would be accepted, or else the reference's if none is given.
fn settle_answer(problem: &Problem, referee: &mut Referee, input: &str, given: Option<String>) -> Result<String> {
    let mut case = [Case::unanswered("the new case", input)];
    let is_known = problem.reference.is_some() || problem.signature.round_trip().is_some();
    if !is_known {
        // A checker can still refuse it.
        let missing = || anyhow!("{} names no reference to supply the answer; give it with --expected", problem.path);
        case[0].expected.push(given.as_deref().ok_or_else(missing)?.into());
    }
    referee.complete(&mut case)?;
    let Some(given) = given else { return Ok(case[0].expected[0].to_string()) };
    let outcome = referee.appraise(&case[0], &given)?;
    let Some(failure) = &outcome.failure else { return Ok(given) };
    console::print(&human::failure(problem, &outcome, View { width: console::width(), verbose: false }));
    match failure.by_checker {
        true => bail!("the checker refuses your answer, so the case is not added; mend it"),
        false => bail!(
            "the reference (expected) disagrees with your answer (actual), so the case is not added; \
             mend the answer, or leave it out"
        ),
    }
}

fn duplicate(problem: &Problem, twin: &Case) -> String {
    let kind = if twin.hidden { "hidden case" } else { "case" };
    format!("{} already has this input, as {kind} {}; the duplicate is not added", problem.id, twin.name)
}

/// The text of `--input`, or standard input for `-`.
pub fn input_text(argument: &str) -> Result<String> {
    if argument != "-" {
        return Ok(argument.into());
    }
    if io::stdin().is_terminal() {
        console::note("paste the text, then press Ctrl-D on an empty line");
    }
    let (mut bytes, most) = (Vec::new(), Document::LARGEST_MB);
    io::stdin().take((most << 20) + 1).read_to_end(&mut bytes).context("cannot read standard input")?;
    ensure!(bytes.len() as u64 <= most << 20, "standard input is over the limit of {most} MB; make it smaller");
    files::decode(&bytes, "standard input")
}

/// Keeps a failed case's input and expected answer as a case of the problem, and says so.
pub fn save_failure(workspace: &Workspace, problem: &Problem, case: &CaseOutcome) -> Result<()> {
    let Some(failure) = &case.failure else { return Ok(()) };
    let expected = failure.expected.as_deref().context("the failing input has no expected answer to save")?;
    console::note(
        &match workspace.add_case(problem, CaseName::Numbered("found"), [&failure.input, expected], false)? {
            Added::Written { name, path } => format!("saved as case {name} in {path}"),
            Added::Duplicate(twin) => duplicate(problem, &twin),
        },
    );
    Ok(())
}
