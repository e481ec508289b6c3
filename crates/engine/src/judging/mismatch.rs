//! Reads a worker's answer, decides whether it is the expected one, and says in a line how it differs.

use judge_model::problem::{Problem, Shape};
use judge_model::support::text::{counted, shortened};
use judge_model::value::{self, Board, Fault, Type, Value, split_array, unmatched};

/// An answer of the right type.
pub struct Answer {
    pub value: Value,
    /// The k of a first-k answer.
    pub returned: Option<i64>,
    /// What is wrong with k. `value` is then the whole array.
    pub bad_prefix: Option<String>,
}

/// Where and how two answers first differ.
pub struct Mismatch {
    pub message: String,
    pub call: Option<usize>,
    /// A row and a column.
    pub cell: Option<(usize, usize)>,
}

pub fn read_answer(problem: &Problem, input: &str, text: &str) -> Result<Answer, Fault> {
    let Some(function) = problem.signature.function().filter(|function| function.replies_with_pair()) else {
        return Ok(Answer { value: problem.signature.parse_answer(input, text)?, returned: None, bad_prefix: None });
    };
    let [returned, mutated] = split_array(text)?[..] else {
        return Err(Fault::at(text, "expected a result and an argument"));
    };
    let (returned, mut value) =
        (value::parse(returned, &function.returns)?, value::parse(mutated, function.answer_type())?);
    let (returned, mut bad_prefix) = (returned.int().filter(|_| problem.compare.prefix), None);
    if let (Some(k), Value::List(items)) = (returned, &mut value) {
        match usize::try_from(k).ok().filter(|&k| k <= items.len()) {
            Some(k) => items.truncate(k),
            None => bad_prefix = Some(format!("returned k = {k}, but the array has {}", counted(items.len(), "item"))),
        }
    }
    Ok(Answer { value, returned, bad_prefix })
}

fn brief(value: &Value) -> String {
    shortened(&value.to_string(), 60)
}

/// None if the answer is right.
pub fn mismatch(problem: &Problem, input: &str, expected: &Value, actual: &Value) -> Option<Mismatch> {
    let Shape::Arguments { answer, .. } = problem.signature.shape() else {
        return of_calls(problem, input, expected, actual);
    };
    let path = problem.compare.difference(expected, actual)?.path;
    let boards = || Board::of(expected).zip(Board::of(actual));
    if let Some((wanted, given)) = problem.answer_may_be_board().then(boards).flatten() {
        return Some(of_boards(problem, &wanted, &given));
    }
    let message = match answer {
        _ if problem.compare.prefix && expected.items().len() != actual.items().len() => {
            format!("returned k = {}, expected {}", actual.items().len(), expected.items().len())
        }
        Type::TreeNode => format!("expected the tree {}, got {}", brief(expected), brief(actual)),
        _ => of_values(problem, expected, actual, &path),
    };
    Some(Mismatch { message, call: None, cell: None })
}

fn of_boards(problem: &Problem, expected: &Board, actual: &Board) -> Mismatch {
    let (wanted, given) = (expected.shape(), actual.shape());
    let wrong = if wanted == given { expected.wrong_cells(actual, &problem.compare) } else { Vec::new() };
    let message = match wrong.first() {
        Some(&(row, column)) => {
            let [wanted, given] = [expected, actual].map(|board| brief(&board.rows[row][column]));
            let which = if wrong.len() > 1 { ", the first" } else { "" };
            format!(
                "{}{which} at row {row}, column {column}: expected {wanted}, got {given}",
                counted(wrong.len(), "wrong cell")
            )
        }
        None => format!("wrong shape: expected {}×{}, got {}×{}", wanted.0, wanted.1, given.0, given.1),
    };
    Mismatch { message, call: None, cell: wrong.first().copied() }
}

fn of_calls(problem: &Problem, input: &str, expected: &Value, actual: &Value) -> Option<Mismatch> {
    let mut results = expected.items().iter().zip(actual.items()).enumerate();
    let (call, difference) = results.find_map(|(call, (wanted, given))| {
        Some((call, of_values(problem, wanted, given, &problem.compare.difference(wanted, given)?.path)))
    })?;
    Some(Mismatch { message: format!("{}: {difference}", name_call(input, call)), call: Some(call), cell: None })
}

/// As in `call 3, get(2)`.
pub fn name_call(input: &str, index: usize) -> String {
    let call = split_array(input).ok().and_then(|calls| split_array(calls.get(index)?).ok()).unwrap_or_default();
    match call.split_first() {
        Some((name, arguments)) => {
            format!("call {index}, {}({})", name.trim_matches('"'), shortened(&arguments.join(", "), 60))
        }
        None => format!("call {index}"),
    }
}

fn of_values(problem: &Problem, mut expected: &Value, mut actual: &Value, path: &[usize]) -> String {
    let mut depth = 0;
    while let Some(inner) =
        path.get(depth).and_then(|&index| expected.items().get(index).zip(actual.items().get(index)))
    {
        (expected, actual) = inner;
        depth += 1;
    }
    let place: String = path[..depth].iter().map(|index| format!("[{index}]")).collect();
    let difference = match (expected, actual) {
        (Value::List(wanted), Value::List(given)) if problem.compare.unordered.contains(&depth) => {
            let (missing, extra) = unmatched(&problem.compare, wanted, given, depth);
            let list = |indices: &[usize], items: &[Value], what: &str| {
                let first = brief(&items[*indices.first()?]);
                Some(match indices.len() {
                    1 => format!("{what} {first}"),
                    count => format!("{count} items {what}, such as {first}"),
                })
            };
            Vec::from_iter(list(&missing, wanted, "missing").into_iter().chain(list(&extra, given, "extra"))).join("; ")
        }
        (Value::List(wanted), Value::List(given)) => {
            format!("expected {}, got {}", counted(wanted.len(), "item"), given.len())
        }
        (Value::Float(wanted), Value::Float(given)) => {
            let error = (wanted - given).abs() / wanted.abs().max(1.0);
            format!(
                "expected {wanted:?}, got {given:?}: an error of {error:.1e}, where {:e} is allowed",
                problem.compare.tolerance()
            )
        }
        (Value::Text(wanted), Value::Text(given)) if wanted.len().max(given.len()) > 58 => {
            let same = wanted.chars().zip(given.chars()).take_while(|(a, b)| a == b).count();
            let [wanted, given] =
                [wanted, given].map(|text| brief(&Value::Text(text.chars().skip(same).take(20).collect())));
            format!("from character {same} on, expected {wanted}, got {given}")
        }
        _ => format!("expected {}, got {}", brief(expected), brief(actual)),
    };
    if place.is_empty() { difference } else { format!("at {place}: {difference}") }
}
