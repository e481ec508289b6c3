//! One case in full: its name, its input and answer, and what it printed. `failure` shows how an answer is wrong.

use super::layout::{Block, Style, clipped, expand_tabs, indented, spaced, titled};
use super::values::{Argument, arguments_beside, arguments_then, as_board, named};
use super::{View, board, calls, failure, tables};
use judge_engine::judging::CaseOutcome;
use judge_model::problem::{Problem, Shape};
use judge_model::support::text::counted;
use judge_model::value::Value;

/// A failed case.
pub fn in_full(problem: &Problem, case: &CaseOutcome, view: View) -> Block {
    let mut heading = tables::mark(case.verdict).add(Style::Strong, &case.name);
    if case.hidden && !case.generated {
        heading = heading.add(Style::Faint, "  hidden");
    }
    let width = view.width_at(2);
    let mut parts = vec![failure::explain(problem, case, width)];
    let printed = prints(&case.output, view.most_printed_lines(), width);
    if !printed.is_empty() {
        parts.push(titled("printed", printed));
    }
    let mut lines = vec![heading];
    lines.extend(indented(2, spaced(parts)));
    lines
}

/// An input, with the answer to it if there is one. Both are canonical text.
pub fn input_and_answer(problem: &Problem, input: &str, answer: Option<&str>, width: usize) -> Block {
    let signature = &problem.signature;
    let answer = answer.and_then(|answer| signature.parse_answer(input, answer).ok());
    let input = signature.parse_input(input).unwrap_or_default();
    let Shape::Arguments { params, answer: kind } = signature.shape() else {
        let results = answer.as_ref().map(Value::items).unwrap_or_default();
        return calls::table(&input, results, None, width);
    };
    let arguments = Argument::pair_up(params, &input);
    let Some(answer) = answer else { return arguments_beside(&arguments, Vec::new(), width) };
    let is_board = signature.answer_is_board() || problem.answer_may_be_board();
    match as_board(&answer, kind, is_board) {
        Some(board) => arguments_beside(&arguments, vec![titled("answer", board::draw(&board, width))], width),
        None => {
            // As wide as the longest name, so that the answer starts under the arguments.
            let longest_name = params.iter().map(|param| param.name.len()).max().unwrap_or(0);
            let label = format!("{:longest_name$}", "answer");
            arguments_then(&arguments, named(&label, &answer, kind, is_board, width), width)
        }
    }
}

/// The first and last lines of what a case printed, behind a bar.
pub fn prints(output: &str, most_lines: usize, width: usize) -> Block {
    let lines: Vec<&str> = output.lines().collect();
    let bar = || Style::Faint.of("│ ");
    // A long line is left to the terminal to fold, up to a point.
    let behind_bar = |line: &&str| bar().add(Style::Plain, clipped(&expand_tabs(line), 4 * width));
    if lines.len() <= most_lines {
        return lines.iter().map(behind_bar).collect();
    }
    let at_each_end = most_lines / 2;
    let left_out = lines.len() - 2 * at_each_end;
    let mut block: Block = lines[..at_each_end].iter().map(behind_bar).collect();
    block.push(bar().add(Style::Faint, format!("… {}", counted(left_out, "more line"))));
    block.extend(lines[at_each_end + left_out..].iter().map(behind_bar));
    block
}
