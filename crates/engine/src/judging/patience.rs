//! Gets what answers it can from an imported problem's reference, which may be a brute force or be missing.
//!
//! An input that stays unanswered can still check time, memory and crashes. Which ones do depends on the machine's speed.

use super::referee::expected_answer;
use super::{Referee, Usage};
use crate::process::{Ending, STACK_OVERFLOW};
use anyhow::Result;
use judge_model::problem::Case;
use judge_model::problem::file::Size;
use judge_model::value::items_text;
use std::ops::ControlFlow;
use std::time::Duration;

/// A brute force is as likely to be slow in a number as in a length, so each digit of one counts as this many bytes.
const COST_OF_A_DIGIT: usize = 8;

const COST_OF_A_RESTART: Duration = Duration::from_millis(40);

/// A generated case, and what the reference used on it.
pub(super) struct Row {
    /// It has no answer if the reference is missing, is too slow, or fails.
    pub case: Case,
    pub usage: Usage,
    /// The input may then be illegal, and nothing is judged on it.
    pub reference_failed: bool,
}

impl Row {
    pub fn unanswered(input: &str) -> Self {
        Self {
            case: Case { hidden: true, ..Case::unanswered("", input) },
            usage: Usage::default(),
            reference_failed: false,
        }
    }
}

/// How long the reference may take on one input, and on all that are asked for together.
struct Patience {
    each: Duration,
    in_all: Duration,
}

impl Referee<'_> {
    /// A row for each input, in their order. The cheapest are asked first.
    pub(super) fn answers_in_time(&mut self, inputs: &[&str], size: Size) -> Result<Vec<Row>> {
        let problem = self.problem;
        let mut rows: Vec<Row> = inputs.iter().map(|input| Row::unanswered(input)).collect();
        if problem.signature.round_trip().is_some() {
            for row in &mut rows {
                row.case.expected.push(items_text(&row.case.input).into());
            }
            return Ok(rows);
        }
        let failed_on_less = self.too_slow_at.is_some_and(|slow| slow != Size::Small && slow as u8 <= size as u8);
        if problem.reference.is_none() || failed_on_less {
            return Ok(rows);
        }
        let mut order: Vec<usize> = (0..inputs.len()).collect();
        order.sort_by_cached_key(|&index| likely_cost(inputs[index]));
        let ordered: Vec<&str> = order.iter().map(|&index| inputs[index]).collect();

        let Patience { each, in_all } = self.patience_at(size)?;
        let abandoned = self.abandoned.clone();
        let mut spent = Duration::ZERO;
        let mut is_too_slow = false;
        self.reference_within(each)?.run(&ordered, |position, reply| {
            abandoned.check()?;
            let row = &mut rows[order[position]];
            if broke_a_limit(&reply.ending) {
                is_too_slow = true;
                // A worker is stopped some time after its limit, and must then be started again.
                spent += if size == Size::Small { 3 * each } else { in_all };
            } else {
                spent += reply.figures.time;
                row.usage = Usage::of(reply.figures);
                match expected_answer(problem, &row.case.input, &reply.ending) {
                    Ok(answer) => row.case.expected.push(answer.into()),
                    Err(_) => row.reference_failed = true,
                }
                if matches!(reply.ending, Ending::Crash { .. }) {
                    spent += COST_OF_A_RESTART;
                }
            }
            Ok(if spent < in_all { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        if is_too_slow || spent >= in_all {
            self.too_slow_at = Some(size);
        }
        Ok(rows)
    }

    fn patience_at(&mut self, size: Size) -> Result<Patience> {
        let scaled = |seconds: f64| Duration::from_secs_f64(seconds * self.judge.time_scale);
        Ok(match size {
            Size::Small => Patience { each: scaled(0.2), in_all: scaled(1.5) },
            Size::Medium => Patience { each: scaled(1.0), in_all: scaled(4.0) },
            Size::Largest => {
                let (_, program) = self.reference_program()?;
                let each = self.judge.budget(self.problem).time.mul_f64(program.time_factor / 2.0);
                Patience { each, in_all: 8 * each }
            }
        })
    }
}

fn likely_cost(input: &str) -> usize {
    let longest_number = input.split(|letter: char| !letter.is_ascii_digit()).map(str::len).max().unwrap_or(0);
    input.len() + COST_OF_A_DIGIT * longest_number
}

/// A recursion that goes too deep is the reference's weakness, and no sign that the input is illegal.
fn broke_a_limit(ending: &Ending) -> bool {
    match ending {
        Ending::Answer(_) | Ending::BadQuestion(_) => false,
        Ending::Crash { message, .. } => message.contains(STACK_OVERFLOW),
        Ending::OverTime(_) | Ending::OverMemory(_) | Ending::OverOutput(_) => true,
    }
}
