//! `mock`: problems against the clock. It is `watch`, with an itinerary that the interview sets.

use super::arguments::language_parser;
use super::console;
use super::context::Context;
use super::progress::difficulty;
use super::watch::{self, Itinerary};
use crate::report::practice;
use anyhow::{Context as _, Result};
use judge_engine::history::{Mock, Mocks, now};
use judge_engine::language::Language;
use judge_engine::operations::{BeginMock, Event, Request};
use judge_model::problem::file::Difficulty;
use judge_model::support::Exit;

/// Sit a mock interview: unsolved problems at random, no hints, and a clock
#[derive(clap::Args)]
#[command(after_help = "Keys:
  r run    s submit    i own input    t stress    v verbose    d describe    n next problem    q end the interview

After Ctrl-C the clock goes on, and `judge mock` returns to the interview.

Examples:
  judge mock
  judge mock --list blind75 --difficulty medium
  judge mock --minutes 20 --count 1 --lang python")]
pub struct Args {
    /// Draw only from this study list, such as blind75
    #[arg(long)]
    list: Option<String>,
    /// Draw only easy, medium or hard problems
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// The time for all of them
    #[arg(long, value_name = "N", default_value = "45")]
    minutes: u64,
    /// How many problems to draw
    #[arg(long, value_name = "N", default_value = "2")]
    count: usize,
    /// The language to write in [default: that of the solution you saved last, or else the first installed]
    #[arg(long, alias = "language", value_name = "L", ignore_case = true, value_parser = language_parser())]
    lang: Option<&'static dyn Language>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let Self { list, difficulty, minutes, count, lang } = self;
        let mocks = Mocks::read(context.workspace()?.required_root()?)?;
        for warning in &mocks.warnings {
            console::warn(warning);
        }
        let mock = match mocks.current {
            Some(mock) => {
                console::note("you have a mock interview that is not summed up, so no new one is drawn");
                mock
            }
            None => perform(context, &Request::BeginMock(BeginMock { list, difficulty, minutes, count }))?,
        };
        let number = mock.number;
        if !mock.is_over(now()) {
            watch::follow(context, Itinerary::of_mock(mock, lang))?;
        }
        // Nobody reads the output any more, so nobody has ended the interview.
        if console::is_abandoned() {
            return Ok(Exit::Accepted);
        }
        let ended = perform(context, &Request::EndMock { number })?;
        console::print(&format!("\n{}", practice::mock_summary(&ended, now())));
        Ok(Exit::Accepted)
    }
}

fn perform(context: &Context, request: &Request) -> Result<Mock> {
    let mut result = None;
    context.perform(request, &mut |event| match event {
        Event::Mock(mock) => result = Some(mock),
        Event::Note { message } => console::note(&message),
        _ => {}
    })?;
    result.context("the mock interview was not recorded")
}
