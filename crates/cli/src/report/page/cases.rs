//! A case as rows of figures: its input, and its answer or how that is wrong.

use super::pictures::{self, Figure, TEXT_WIDTH};
use crate::report::human::failure::{ParsedFailure, boards_like};
use crate::report::human::values::Argument;
use judge_engine::judging::{Failure, Verdict};
use judge_model::problem::{Problem, Shape};
use judge_model::value::{Board, Type, Value};

/// The figures of a row stand side by side, if there is room.
pub type Rows = Vec<Vec<Figure>>;

/// Both are canonical text.
pub fn input_and_answer(problem: &Problem, input: &str, answer: Option<&str>) -> Rows {
    let signature = &problem.signature;
    let answer = answer.and_then(|answer| signature.parse_answer(input, answer).ok());
    let input = signature.parse_input(input).unwrap_or_default();
    let Shape::Arguments { params, answer: kind } = signature.shape() else {
        let results = answer.as_ref().map(Value::items).unwrap_or_default();
        return vec![vec![pictures::calls(&input, results, None)]];
    };
    let mut row = row_of(&Argument::pair_up(params, &input));
    if let Some(answer) = answer {
        let is_board = signature.answer_is_board() || problem.answer_may_be_board();
        row.push(pictures::value("answer", &answer, kind, is_board));
    }
    vec![row]
}

pub fn failed(problem: &Problem, failure: &Failure, verdict: Verdict) -> Rows {
    let parsed = ParsedFailure::new(problem, failure, verdict, TEXT_WIDTH);
    match problem.signature.shape() {
        Shape::Arguments { params, answer: kind } => {
            let arguments = Argument::pair_up(params, &parsed.input);
            match parsed.boards() {
                Some((expected, actual)) => wrong_board(problem, &arguments, kind, [&expected, &actual]),
                None => {
                    let mut row = row_of(&arguments);
                    row.extend(wrong_answer(&parsed, failure, kind));
                    vec![row]
                }
            }
        }
        Shape::Calls(class) => {
            let results = parsed.actual.as_ref().map(Value::items).unwrap_or_default();
            let difference = parsed.wrong_result(class).map(|block| pictures::lines("", block));
            vec![vec![pictures::calls(&parsed.input, results, failure.call)], Vec::from_iter(difference)]
        }
    }
}

fn row_of(arguments: &[Argument]) -> Vec<Figure> {
    arguments.iter().map(|argument| pictures::argument(*argument, arguments)).collect()
}

/// An argument of the answer's shape is cropped and marked as the answers are.
fn wrong_board(problem: &Problem, arguments: &[Argument], kind: &Type, [expected, actual]: [&Board; 2]) -> Rows {
    if expected.shape() != actual.shape() {
        let answers = vec![pictures::board("expected", expected, &[]), pictures::board("actual", actual, &[])];
        return vec![row_of(arguments), answers];
    }
    let wrong = expected.wrong_cells(actual, &problem.compare);
    let (inputs, others) = boards_like(expected, kind, arguments);
    let mut boards: Vec<Figure> = inputs.iter().map(|(name, board)| pictures::board(name, board, &wrong)).collect();
    boards.extend([pictures::board("expected", expected, &wrong), pictures::board("actual", actual, &wrong)]);
    vec![row_of(&others), boards]
}

/// What is neither a tree nor a linked list is shown as in a terminal.
fn wrong_answer(parsed: &ParsedFailure, failure: &Failure, kind: &Type) -> Vec<Figure> {
    match (&parsed.expected, &parsed.actual, kind) {
        (Some(expected), Some(actual), Type::TreeNode | Type::ListNode) if failure.by_checker => {
            vec![pictures::value("actual", actual, kind, false), pictures::value("example", expected, kind, false)]
        }
        (Some(expected), Some(actual), Type::TreeNode) if expected != actual => pictures::tree_diff(expected, actual),
        (Some(expected), Some(actual), Type::ListNode) if expected != actual => pictures::list_diff(expected, actual),
        (None, None, _) => Vec::new(),
        _ => vec![pictures::lines("", parsed.answers(kind))],
    }
}
