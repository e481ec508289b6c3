//! Reads a worker's answer, decides whether it is the expected one, and says in a line how it differs.

use judge_model::problem::{Class, Problem, Shape};
use judge_model::support::text::{counted, shortened};
use judge_model::value::{self, Board, Compare, Fault, Linked, Type, Value, split_array, unmatched};

/// A value in a message is cut to this many characters.
const LONGEST_VALUE: usize = 60;
/// Of a longer string, this many characters are shown from where it goes wrong.
const EXCERPT: usize = 20;

/// An answer of the right type.
pub struct Answer {
    pub value: Value,
    /// The k of a first-k answer.
    pub returned: Option<i64>,
    /// What is wrong with k. `value` is then the whole array.
    pub bad_prefix: Option<String>,
    /// What a checker with `check_after` sees beyond the value.
    pub aftermath: Option<String>,
}

impl Answer {
    pub fn whole(value: Value) -> Self {
        Self { value, returned: None, bad_prefix: None, aftermath: None }
    }

    fn first_items(mut value: Value, k: i64) -> Self {
        let mut bad_prefix = None;
        if let Value::List(items) = &mut value {
            match usize::try_from(k) {
                Ok(k) if k <= items.len() => items.truncate(k),
                _ => bad_prefix = Some(format!("returned k = {k}, but the array has {}", counted(items.len(), "item"))),
            }
        }
        Self { value, returned: Some(k), bad_prefix, aftermath: None }
    }
}

/// Where and how two answers first differ.
pub struct Mismatch {
    pub message: String,
    pub call: Option<usize>,
    /// A row and a column.
    pub cell: Option<(usize, usize)>,
}

impl Mismatch {
    /// In no particular call or cell.
    pub fn new(message: String) -> Self {
        Self { message, call: None, cell: None }
    }
}

pub fn read_answer(problem: &Problem, input: &str, text: &str) -> Result<Answer, Fault> {
    let Some(function) = problem.signature.function().filter(|function| function.replies_with_pair()) else {
        return Ok(Answer::whole(problem.signature.parse_answer(input, text)?));
    };
    let [returned, mutated] = split_array(text)?[..] else {
        return Err(Fault::at(text, "expected a result and an argument"));
    };
    let returned = value::parse(returned, &function.returns)?;
    let mutated = value::parse(mutated, function.answer_type())?;
    match returned {
        Value::Int(k) if problem.compare.prefix => Ok(Answer::first_items(mutated, k)),
        _ => Ok(Answer::whole(mutated)),
    }
}

/// None if the answer is right.
pub fn mismatch(problem: &Problem, input: &str, expected: &Value, actual: &Value) -> Option<Mismatch> {
    let compare = &problem.compare;
    let answer_type = match problem.signature.shape() {
        Shape::Arguments { answer, .. } => answer,
        Shape::Calls(class) => return first_wrong_call(class, compare, input, expected, actual),
    };
    // This alone decides. The rest only finds the words.
    let difference = compare.difference(expected, actual)?;
    if problem.answer_may_be_board()
        && let Some(expected) = Board::of(expected)
        && let Some(actual) = Board::of(actual)
    {
        return Some(board_mismatch(compare, &expected, &actual));
    }
    let message = if compare.prefix && expected.items().len() != actual.items().len() {
        format!("returned k = {}, expected {}", actual.items().len(), expected.items().len())
    } else if matches!(answer_type, Type::TreeNode | Type::Linked(Linked::NaryTree | Linked::QuadTree)) {
        format!("expected the tree {}, got {}", brief(expected), brief(actual))
    } else if *answer_type == Type::Linked(Linked::NextTree) {
        format!("expected the levels {}, got {}", brief(expected), brief(actual))
    } else if *answer_type == Type::Linked(Linked::Graph)
        && let [node, ..] = difference.path[..]
        && let (Some(expected), Some(actual)) = (expected.items().get(node), actual.items().get(node))
    {
        format!("node {}: expected the neighbours {}, got {}", node + 1, brief(expected), brief(actual))
    } else if *answer_type == Type::NodeValue && [expected, actual].contains(&&Value::Null) {
        format!("expected {}, got {}", node_with(expected), node_with(actual))
    } else if let Some(list) = list_of_position(problem) {
        format!("expected {}, got {}", node_at(expected, list), node_at(actual, list))
    } else {
        describe_at(compare, expected, actual, &difference.path)
    };
    Some(Mismatch::new(message))
}

/// The name of the list, if the answer is the position of a node in it.
fn list_of_position(problem: &Problem) -> Option<&str> {
    let function = problem.signature.function().filter(|function| function.returns_position())?;
    Some(&function.params[function.first_list()?].name)
}

fn node_at(position: &Value, list: &str) -> String {
    if *position == Value::Int(-1) { "no node".into() } else { format!("the node at index {position} of {list}") }
}

fn node_with(value: &Value) -> String {
    if *value == Value::Null { "no node".into() } else { format!("the node {value}") }
}

fn brief(value: &Value) -> String {
    shortened(&value.to_string(), LONGEST_VALUE)
}

fn board_mismatch(compare: &Compare, expected: &Board, actual: &Board) -> Mismatch {
    let same_shape = expected.shape() == actual.shape();
    let wrong_cells = if same_shape { expected.wrong_cells(actual, compare) } else { Vec::new() };
    let Some(&(row, column)) = wrong_cells.first() else {
        return Mismatch::new(format!("wrong shape: expected {}, got {}", shape_of(expected), shape_of(actual)));
    };
    let count = counted(wrong_cells.len(), "wrong cell");
    let which = if wrong_cells.len() > 1 { ", the first" } else { "" };
    let expected = brief(&expected.rows[row][column]);
    let actual = brief(&actual.rows[row][column]);
    let message = format!("{count}{which} at row {row}, column {column}: expected {expected}, got {actual}");
    Mismatch { message, call: None, cell: Some((row, column)) }
}

fn shape_of(board: &Board) -> String {
    let (rows, columns) = board.shape();
    format!("{rows}×{columns}")
}

/// Parsing has seen to it that both have a result for each call. Those of random methods are the checker's to judge.
fn first_wrong_call(
    class: &Class,
    compare: &Compare,
    input: &str,
    expected: &Value,
    actual: &Value,
) -> Option<Mismatch> {
    let calls = if class.random_type().is_some() { split_array(input).unwrap_or_default() } else { Vec::new() };
    for (call, (expected, actual)) in expected.items().iter().zip(actual.items()).enumerate() {
        let is_random = calls.get(call).is_some_and(|call| class.is_random_call(call));
        if !is_random && let Some(difference) = compare.difference(expected, actual) {
            let how = describe_at(compare, expected, actual, &difference.path);
            let message = format!("{}: {how}", name_call(input, call));
            return Some(Mismatch { message, call: Some(call), cell: None });
        }
    }
    None
}

/// As in `call 3, get(2)`.
pub fn name_call(input: &str, index: usize) -> String {
    match call_text(input, index) {
        Some(call) => format!("call {index}, {call}"),
        None => format!("call {index}"),
    }
}

fn call_text(input: &str, index: usize) -> Option<String> {
    let calls = split_array(input).ok()?;
    let call = split_array(calls.get(index)?).ok()?;
    let (name, arguments) = call.split_first()?;
    Some(format!("{}({})", name.trim_matches('"'), shortened(&arguments.join(", "), LONGEST_VALUE)))
}

/// Follows `path` as far as both values go, and says how they differ there.
fn describe_at(compare: &Compare, mut expected: &Value, mut actual: &Value, path: &[usize]) -> String {
    let mut place = String::new();
    let mut depth = 0;
    for &index in path {
        let Some(expected_item) = expected.items().get(index) else { break };
        let Some(actual_item) = actual.items().get(index) else { break };
        expected = expected_item;
        actual = actual_item;
        place += &format!("[{index}]");
        depth += 1;
    }
    let how = describe(compare, expected, actual, depth);
    if place.is_empty() { how } else { format!("at {place}: {how}") }
}

fn describe(compare: &Compare, expected: &Value, actual: &Value, depth: usize) -> String {
    // Its quotes count too.
    let would_be_cut = |text: &str| text.len() + 2 > LONGEST_VALUE;
    match (expected, actual) {
        (Value::List(expected), Value::List(actual)) if compare.unordered.contains(&depth) => {
            let (missing, extra) = unmatched(compare, expected, actual, depth);
            let mut parts = Vec::new();
            parts.extend(describe_unmatched("missing", &missing, expected));
            parts.extend(describe_unmatched("extra", &extra, actual));
            parts.join("; ")
        }
        (Value::List(expected), Value::List(actual)) => {
            format!("expected {}, got {}", counted(expected.len(), "item"), actual.len())
        }
        (Value::Float(expected), Value::Float(actual)) => {
            let error = (expected - actual).abs() / expected.abs().max(1.0);
            let tolerance = compare.tolerance();
            format!("expected {expected:?}, got {actual:?}: an error of {error:.1e}, where {tolerance:e} is allowed")
        }
        (Value::Text(expected), Value::Text(actual)) if would_be_cut(expected) || would_be_cut(actual) => {
            describe_long_texts(expected, actual)
        }
        _ => format!("expected {}, got {}", brief(expected), brief(actual)),
    }
}

fn describe_unmatched(adjective: &str, indices: &[usize], items: &[Value]) -> Option<String> {
    let first = brief(&items[*indices.first()?]);
    match indices.len() {
        1 => Some(format!("{adjective} {first}")),
        count => Some(format!("{count} items {adjective}, such as {first}")),
    }
}

fn describe_long_texts(expected: &str, actual: &str) -> String {
    let in_common = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
    let excerpt = |text: &str| brief(&Value::Text(text.chars().skip(in_common).take(EXCERPT).collect()));
    format!("from character {in_common} on, expected {}, got {}", excerpt(expected), excerpt(actual))
}
