//! `debug`: an unoptimised worker under gdb or lldb, with one case waiting on its request descriptor.

mod debugger;
mod request;

use super::arguments::input_text;
use super::console;
use super::context::Context;
use anyhow::{Context as _, Result, bail};
use debugger::Debugger;
use judge_engine::import::pasted_input;
use judge_engine::judging::{Judge, Policy};
use judge_engine::language::{Built, Mode};
use judge_engine::workspace::Solution;
use judge_model::problem::Case;
use judge_model::support::text::{did_you_mean, printable, shell_word};
use judge_model::support::{Exit, machine_error};
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Run one case under gdb or lldb, stopped where your solution begins
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge debug game-of-life                      the smallest visible case that fails
  judge debug game-of-life --case blinker
  judge debug mine.rs --input '[[1,1]]' --with lldb
  judge debug game-of-life --print              only print the command")]
pub struct Args {
    /// A solution file, or a problem that you have one solution to
    target: String,
    /// The problem that the file solves, if its name does not tell
    #[arg(short, long)]
    problem: Option<String>,
    /// A case of `run` or `submit` [default: the smallest visible one that fails, or else the first]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// This input instead, as LeetCode shows it; - reads standard input
    #[arg(long, value_name = "TEXT", conflicts_with = "case", allow_hyphen_values = true)]
    input: Option<String>,
    /// The debugger
    #[arg(long, value_name = "DEBUGGER", default_value = "gdb")]
    with: Debugger,
    /// Print the debugger's command, and do not run it
    #[arg(long)]
    print: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let solution = self.solution(context)?;
        let judge = context.judge();
        let program = match judge.build(&solution, Mode::Debug)? {
            Built::Ready(program) => program,
            Built::Failed(error) => {
                console::print(&(printable(error.message.trim_end()) + "\n"));
                return Ok(Exit::Rejected);
            }
            Built::Unsupported => bail!(
                "a {} solution has no build for gdb or lldb; print from it, and see that with `judge run --case NAME`",
                solution.language.name()
            ),
        };
        let case = self.case(&judge, &solution)?;
        let request_file = request::write(&judge, &solution.problem.signature, &program, &case.input)?;
        let command = self.with.command(&solution, &program, &request_file)?;
        console::note(&format!(
            "case {}; its answer will be the last thing on the line that begins `end of case`",
            case.name
        ));
        if self.print {
            let words: Vec<String> = command.iter().map(|word| shell_word(word)).collect();
            console::print(&(words.join(" ") + "\n"));
            return Ok(Exit::Accepted);
        }
        // gdb hands its arguments to $SHELL, and they are quoted for sh.
        let error = Command::new(&command[0]).args(&command[1..]).env("SHELL", "/bin/sh").exec();
        Err(machine_error(format!("cannot start {}: {error}; install it, or choose another with --with", command[0])))
    }

    fn solution(&self, context: &Context) -> Result<Solution> {
        let targets = std::slice::from_ref(&self.target);
        let mut selection = context.workspace()?.select(targets, self.problem.as_deref(), false)?;
        if let Some(error) = selection.errors.pop() {
            return Err(error.into());
        }
        if selection.solutions.len() > 1 {
            let paths: Vec<&str> = selection.solutions.iter().map(|solution| solution.source.path.as_str()).collect();
            bail!("{} has several solutions; name one of {}", self.target, paths.join(", "));
        }
        selection.solutions.pop().with_context(|| format!("{} holds no solution; name a file", self.target))
    }

    fn case(&self, judge: &Judge, solution: &Solution) -> Result<Case> {
        if let Some(argument) = &self.input {
            let input = pasted_input(&solution.problem.signature, &input_text(argument)?)?;
            return Ok(Case::unanswered("input", &input));
        }
        match &self.case {
            Some(name) => case_named(name, judge, solution),
            None => failing_or_first_case(judge, solution),
        }
    }
}

fn failing_or_first_case(judge: &Judge, solution: &Solution) -> Result<Case> {
    let problem = &solution.problem;
    let visible = judge.suite_of(problem, problem.visible_cases().cloned().collect())?;
    let failing = judge.evaluate(solution, &visible, Policy::default())?.featured();
    Ok(visible.cases[failing.unwrap_or(0)].clone())
}

fn failure_in_sweep(judge: &Judge, solution: &Solution, sweep: &Case) -> Result<Case> {
    let suite = judge.suite_of(&solution.problem, vec![sweep.clone()])?;
    let mut outcome = judge.evaluate(solution, &suite, Policy::default())?;
    if let Ok(program) = judge.program(solution)? {
        judge.diagnose(solution, &program, &suite, &mut outcome)?;
    }
    let input = outcome.cases[0].failure.as_ref().map_or(&sweep.input, |failure| &failure.input);
    Ok(Case::unanswered(&sweep.name, input))
}

/// Cases are generated only if no written one has the name.
fn case_named(name: &str, judge: &Judge, solution: &Solution) -> Result<Case> {
    let problem = &solution.problem;
    if let Some(written) = problem.cases.iter().find(|case| case.name == name) {
        return Ok(written.clone());
    }
    let usual_seed = 0;
    if let Some(generated) = judge.full_suite(problem, usual_seed)?.cases.iter().find(|case| case.name == name) {
        return if generated.is_sweep() { failure_in_sweep(judge, solution, generated) } else { Ok(generated.clone()) };
    }
    let mut advice = did_you_mean(name, problem.cases.iter().map(|case| case.name.as_str()));
    if advice.is_empty() {
        advice = "; `judge submit --verbose` lists them".into();
    }
    bail!("{} has no case `{name}`{advice}", problem.id)
}
