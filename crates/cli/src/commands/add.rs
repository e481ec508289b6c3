//! `add`: keep an input as a case.

use super::arguments::{STANDARD_INPUT, input_text};
use super::console;
use super::context::Context;
use crate::report::human::{self, View};
use anyhow::Result;
use judge_engine::operations::{AddCase, Event, Request};
use judge_model::problem::Case;
use judge_model::support::Exit;
use judge_model::support::text::printable_line;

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
        let Self { problem, input, expected, name, hidden } = self;
        // Nobody should paste an input only to hear that the problem's name is wrong.
        if input == STANDARD_INPUT {
            let workspace = context.workspace()?;
            workspace.home_for_cases(&*workspace.problem(&problem)?)?;
        }
        let case = AddCase { problem, input: input_text(&input)?, expected, name, hidden };
        context.perform(&Request::AddCase(case), &mut print)?;
        Ok(Exit::Accepted)
    }
}

fn print(event: Event) {
    let width = console::width();
    match event {
        Event::CaseAdded { problem, name, path, input, expected } => {
            console::print(&(printable_line(&format!("added case {name} to {path}")) + "\n"));
            let case = Case { expected: vec![expected.into()], ..Case::unanswered(&name, &input) };
            console::print(&human::example(&problem, &case, width));
        }
        Event::AnswerRefused { problem, case } => {
            console::print(&human::failure(&problem, &case, View { width, verbose: false }));
        }
        _ => {}
    }
}
