//! One case in full: its input, how its answer differs, and what it printed.

use super::layout::{Block, Style, clipped, hanging, spaced, titled, wrapped};
use super::values::{arguments, arguments_beside, as_board, labelled, margin, named};
use super::{answers, board, calls};
use judge_engine::judging::{CaseOutcome, Failure, Verdict};
use judge_model::problem::{Class, Param, Problem, Shape};
use judge_model::support::text::counted;
use judge_model::value::{Board, Type, Value};

/// A failure's values.
struct Parsed<'a> {
    problem: &'a Problem,
    failure: &'a Failure,
    input: Vec<Value>,
    expected: Option<Value>,
    actual: Option<Value>,
    width: usize,
}

/// Why a case failed, and the pictures that show it.
pub fn failure(problem: &Problem, case: &CaseOutcome, width: usize) -> Block {
    let message = case.message.as_deref().unwrap_or_default();
    let Some(failure) = &case.failure else { return wrapped(Style::Plain, message, width) };
    let answer = |text: Option<&str>| problem.signature.parse_answer(&failure.input, text?).ok();
    let parsed = Parsed {
        problem,
        failure,
        input: problem.signature.parse_input(&failure.input).unwrap_or_default(),
        expected: answer(failure.expected.as_deref().filter(|_| case.verdict == Verdict::WrongAnswer)),
        actual: answer(failure.actual.as_deref()),
        width,
    };
    let source = if failure.by_checker { "the checker refuses the answer: " } else { "" };
    let mut words = wrapped(Style::Plain, &format!("{source}{message}"), width);
    if let Some(reason) = &failure.reason {
        words.extend(hanging(Style::Advice.of("why: "), wrapped(Style::Plain, reason, width.saturating_sub(5))));
    }
    let pictures = match problem.signature.shape() {
        Shape::Arguments { params, answer } => parsed.of_function(params, answer),
        Shape::Calls(class) => parsed.of_design(class),
    };
    spaced([words, pictures])
}

/// An input, with the answer to it if there is one.
pub fn exchange(problem: &Problem, input: &str, answer: Option<&str>, width: usize) -> Block {
    let answer = answer.and_then(|answer| problem.signature.parse_answer(input, answer).ok());
    let input = problem.signature.parse_input(input).unwrap_or_default();
    match problem.signature.shape() {
        Shape::Calls(_) => calls::table(&input, answer.as_ref().map_or(&[], Value::items), None, width),
        Shape::Arguments { params, answer: kind } => {
            let (given, is_board) = (params.iter().zip(&input), problem.signature.answer_is_board());
            let Some(answer) = answer else { return arguments(given, width) };
            match as_board(&answer, kind, is_board) {
                Some(board) => arguments_beside(given, vec![titled("answer", board::draw(&board, width))], width),
                None => {
                    together(arguments(given, width), named("answer", &answer, kind, is_board, width), params.len())
                }
            }
        }
    }
}

/// Plain arguments run on into the answers; pictures are set apart.
fn together(arguments: Block, answers: Block, params: usize) -> Block {
    if arguments.len() <= params { [arguments, answers].concat() } else { spaced([arguments, answers]) }
}

/// The first and last lines of what a case printed, behind a bar.
pub fn prints(output: &str, most_lines: usize, width: usize) -> Block {
    let lines: Vec<&str> = output.lines().collect();
    let bar = || Style::Faint.of("│ ");
    // A long line is left to the terminal to fold, up to a point.
    let shown = |line: &&str| bar().add(Style::Plain, clipped(&line.replace('\t', "    "), 4 * width));
    if lines.len() <= most_lines {
        return lines.iter().map(shown).collect();
    }
    let (head, tail) = (&lines[..most_lines / 2], &lines[lines.len() - most_lines / 2..]);
    let gap = bar().add(Style::Faint, format!("… {}", counted(lines.len() - 2 * head.len(), "more line")));
    head.iter().map(shown).chain([gap]).chain(tail.iter().map(shown)).collect()
}

impl Parsed<'_> {
    fn of_function(&self, params: &[Param], kind: &Type) -> Block {
        let (compare, width) = (&self.problem.compare, self.width);
        let given = params.iter().zip(&self.input);
        let answers = match (&self.expected, &self.actual, self.boards()) {
            (_, _, Some([expected, actual])) if expected.shape() == actual.shape() => {
                // An argument of the answer's shape is cropped and marked as the answers are.
                let alike = |(param, value): (&Param, &Value)| {
                    let board = as_board(value, param.written_as(), param.board)
                        .or_else(|| (param.kind == *kind).then(|| Board::of(value)).flatten());
                    board.filter(|board| board.shape() == expected.shape())
                };
                let inputs = Vec::from_iter(given.clone().filter_map(|pair| Some((&*pair.0.name, alike(pair)?))));
                let others = given.filter(|(param, _)| !inputs.iter().any(|(name, _)| **name == *param.name));
                return spaced([arguments(others, width), board::diff(&inputs, [&expected, &actual], compare, width)]);
            }
            (_, _, Some([expected, actual])) => {
                return spaced([arguments(given, width), board::shapes([&expected, &actual], width)]);
            }
            (Some(expected), Some(actual), None) if !self.failure.by_checker => {
                self.difference([expected, actual], kind)
            }
            _ => self.each_answer(kind),
        };
        together(arguments(given, width), [self.lengths(), answers].concat(), params.len())
    }

    fn boards(&self) -> Option<[Board; 2]> {
        let is_compared_by_cell = self.problem.answer_may_be_board() && !self.failure.by_checker;
        let board = |answer: &Option<Value>| Board::of(answer.as_ref().filter(|_| is_compared_by_cell)?);
        let boards = [board(&self.expected)?, board(&self.actual)?];
        (self.failure.returned.is_none() && boards.iter().any(|board| board.shape().1 > 0)).then_some(boards)
    }

    fn difference(&self, [expected, actual]: [&Value; 2], kind: &Type) -> Block {
        let width = self.width;
        if self.failure.returned.is_some_and(|k| k != actual.items().len() as i64) {
            // With such a k there is no prefix to compare.
            return [named("expected", expected, kind, false, width), named("array", actual, kind, false, width)]
                .concat();
        }
        let mut block = answers::diff([expected, actual], kind, &self.problem.compare, width);
        if self.problem.signature.answer_is_board() && Board::of(actual).is_none() {
            block.extend(wrapped(Style::Plain, "wrong shape: the answer's rows differ in length", width));
        }
        block
    }

    /// The k of a first-k answer, apart from its items.
    fn lengths(&self) -> Block {
        let Some((k, expected)) = self.failure.returned.zip(self.expected.as_ref()) else { return Vec::new() };
        let wanted = expected.items().len();
        let style = if k == wanted as i64 { Style::Plain } else { Style::Bad };
        labelled(
            "k",
            margin([]),
            vec![Style::Plain.of(format!("expected {wanted}, returned ")).add(style, k.to_string())],
        )
    }

    /// Answers that are not compared with each other.
    fn each_answer(&self, kind: &Type) -> Block {
        let expected = if self.failure.by_checker { "example" } else { "expected" };
        let is_board = self.problem.signature.answer_is_board();
        let show = |(label, answer): (&str, &Option<Value>)| {
            answer.as_ref().map(|answer| named(label, answer, kind, is_board, self.width)).unwrap_or_default()
        };
        [("actual", &self.actual), (expected, &self.expected)].into_iter().flat_map(show).collect()
    }

    fn of_design(&self, class: &Class) -> Block {
        let results = self.actual.as_ref().map_or(&[][..], Value::items);
        let table = calls::table(&self.input, results, self.failure.call, self.width);
        let difference = || -> Option<Block> {
            let call = self.failure.call?;
            let (_, kind) = class.call(self.input.get(call)?.items().first()?.text()?)?;
            let values = [self.expected.as_ref()?.items().get(call)?, results.get(call)?];
            Some(answers::diff(values, kind, &self.problem.compare, self.width))
        };
        spaced([table, difference().unwrap_or_default()])
    }
}
