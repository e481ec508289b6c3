//! Why a case failed: the message, the input, and how the answer differs from the right one.

use super::layout::{Block, Style, remark, spaced, wrapped};
use super::values::{Argument, arguments_beside, arguments_then, as_board, labelled, margin, named};
use super::{answers, board, calls};
use judge_engine::judging::{CaseOutcome, Failure, Verdict};
use judge_model::problem::{Class, Problem, Shape};
use judge_model::value::{Board, Type, Value};

pub fn explain(problem: &Problem, case: &CaseOutcome, width: usize) -> Block {
    let message = case.message.as_deref().unwrap_or_default();
    let Some(failure) = &case.failure else { return wrapped(Style::Plain, message, width) };
    let source = if failure.by_checker { "the checker refuses the answer: " } else { "" };
    let mut words = wrapped(Style::Plain, &format!("{source}{message}"), width);
    if let Some(reason) = &failure.reason {
        words.extend(remark("why: ", reason, width));
    }
    let parsed = ParsedFailure::new(problem, failure, case.verdict, width);
    let pictures = match problem.signature.shape() {
        Shape::Arguments { params, answer } => parsed.of_function(&Argument::pair_up(params, &parsed.input), answer),
        Shape::Calls(class) => parsed.of_design(class),
    };
    spaced([words, pictures])
}

pub struct ParsedFailure<'a> {
    problem: &'a Problem,
    failure: &'a Failure,
    pub input: Vec<Value>,
    /// Only of a wrong answer. After a crash or a timeout it would not help.
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    width: usize,
}

impl<'a> ParsedFailure<'a> {
    pub fn new(problem: &'a Problem, failure: &'a Failure, verdict: Verdict, width: usize) -> Self {
        let parse_answer = |text: &str| problem.signature.parse_answer(&failure.input, text).ok();
        let has_answer = verdict == Verdict::WrongAnswer || failure.actual.is_some();
        let expected = if has_answer { failure.expected.as_deref() } else { None };
        Self {
            problem,
            failure,
            input: problem.signature.parse_input(&failure.input).unwrap_or_default(),
            expected: expected.and_then(parse_answer),
            actual: failure.actual.as_deref().and_then(parse_answer),
            width,
        }
    }

    fn of_function(&self, arguments: &[Argument], answer_kind: &Type) -> Block {
        if let Some((expected, actual)) = self.boards() {
            if expected.shape() == actual.shape() {
                return self.wrong_cells(arguments, answer_kind, &expected, &actual);
            }
            let shapes = board::shapes(&expected, &actual, self.width);
            return spaced([arguments_beside(arguments, Vec::new(), self.width), shapes]);
        }
        arguments_then(arguments, self.answers(answer_kind), self.width)
    }

    /// Those of a function, unless they are boards.
    pub fn answers(&self, kind: &Type) -> Block {
        let mut answers = self.returned_length();
        answers.extend(match (&self.expected, &self.actual) {
            (Some(expected), Some(actual)) if !self.failure.by_checker => self.difference(expected, actual, kind),
            _ => self.each_answer(kind),
        });
        answers
    }

    /// The expected and the actual answer, if they were compared cell by cell.
    pub fn boards(&self) -> Option<(Board, Board)> {
        let is_first_k = self.failure.returned.is_some();
        if !self.problem.answer_may_be_board() || self.failure.by_checker || is_first_k {
            return None;
        }
        let expected = Board::of(self.expected.as_ref()?)?;
        let actual = Board::of(self.actual.as_ref()?)?;
        let has_cells = |board: &Board| board.shape().1 > 0;
        if !has_cells(&expected) && !has_cells(&actual) {
            return None;
        }
        Some((expected, actual))
    }

    /// An argument of the answer's shape is cropped and marked as the answers are.
    fn wrong_cells(&self, arguments: &[Argument], answer_kind: &Type, expected: &Board, actual: &Board) -> Block {
        let (input_boards, other_arguments) = boards_like(expected, answer_kind, arguments);
        spaced([
            arguments_beside(&other_arguments, Vec::new(), self.width),
            board::diff(&input_boards, expected, actual, &self.problem.compare, self.width),
        ])
    }

    fn difference(&self, expected: &Value, actual: &Value, kind: &Type) -> Block {
        let k_is_out_of_range = self.failure.returned.is_some_and(|k| k != actual.items().len() as i64);
        if k_is_out_of_range {
            // With such a k there is no prefix to compare.
            let mut block = named("expected", expected, kind, false, self.width);
            block.extend(named("array", actual, kind, false, self.width));
            return block;
        }
        let mut block = answers::diff(expected, actual, kind, &self.problem.compare, self.width);
        if self.problem.signature.answer_is_board() && Board::of(actual).is_none() {
            block.extend(wrapped(Style::Plain, "wrong shape: the answer's rows differ in length", self.width));
        }
        block
    }

    /// The k of a first-k answer, apart from its items.
    fn returned_length(&self) -> Block {
        let Some(k) = self.failure.returned else { return Block::new() };
        let Some(expected) = &self.expected else { return Block::new() };
        let expected_k = expected.items().len();
        let style = if k == expected_k as i64 { Style::Plain } else { Style::Bad };
        let line = Style::Plain.of(format!("expected {expected_k}, returned ")).add(style, k.to_string());
        labelled("k", margin(["k"]), vec![line])
    }

    /// Answers that are not compared with each other.
    fn each_answer(&self, kind: &Type) -> Block {
        let is_board = self.problem.signature.answer_is_board() || self.problem.answer_may_be_board();
        let mut block = Block::new();
        if let Some(actual) = &self.actual {
            block.extend(named("actual", actual, kind, is_board, self.width));
        }
        if let Some(expected) = &self.expected {
            let label = if self.failure.by_checker { "example" } else { "expected" };
            block.extend(named(label, expected, kind, is_board, self.width));
        }
        block
    }

    fn of_design(&self, class: &Class) -> Block {
        let results = self.actual.as_ref().map(Value::items).unwrap_or_default();
        let table = calls::table(&self.input, results, self.failure.call, self.width);
        spaced([table, self.wrong_result(class).unwrap_or_default()])
    }

    /// How the result of the first wrong call differs. None if that call gave no result.
    pub fn wrong_result(&self, class: &Class) -> Option<Block> {
        let index = self.failure.call?;
        let method = self.input.get(index)?.items().first()?.text()?;
        let (_, result_kind) = class.call(method)?;
        let expected = self.expected.as_ref()?.items().get(index)?;
        let actual = self.actual.as_ref()?.items().get(index)?;
        Some(answers::diff(expected, actual, result_kind, &self.problem.compare, self.width))
    }
}

/// The arguments that are boards of the answer's shape, each with its name; and then the others.
pub fn boards_like<'a>(
    answer: &Board,
    answer_kind: &Type,
    arguments: &[Argument<'a>],
) -> (Vec<(&'a str, Board)>, Vec<Argument<'a>>) {
    let mut boards = Vec::new();
    let mut others = Vec::new();
    for &argument in arguments {
        match argument_as_board(argument, answer_kind) {
            Some(board) if board.shape() == answer.shape() => boards.push((&*argument.param.name, board)),
            _ => others.push(argument),
        }
    }
    (boards, others)
}

/// The answer is known to be a board, so an argument of its type is one too.
fn argument_as_board(Argument { param, value }: Argument, answer_kind: &Type) -> Option<Board> {
    if param.kind == *answer_kind {
        return Board::of(value);
    }
    as_board(value, param.written_as(), param.is_drawn_as_board())
}
