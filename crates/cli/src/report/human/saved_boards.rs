//! The boards of a failed case in a saved report, which has their JSON and not their types.

use super::layout::render;
use super::{board, without_colour};
use judge_engine::saved::CaseResult;
use judge_model::value::{Board, Compare, Value};
use serde_json::value::RawValue;

/// All are of one shape, and some cell of the answer is wrong.
pub struct SavedBoards {
    pub inputs: Vec<(String, Board)>,
    /// The other arguments, each as `name = value`.
    pub other_inputs: Vec<String>,
    pub expected: Board,
    pub actual: Board,
    /// Rows and columns, sorted.
    pub wrong: Vec<(usize, usize)>,
}

impl SavedBoards {
    /// For a problem whose answer is a board.
    pub fn of(case: &CaseResult) -> Option<Self> {
        let parse = |text: &Option<Box<RawValue>>| serde_json::from_str::<serde_json::Value>(text.as_ref()?.get()).ok();
        let expected = board_of(&parse(&case.expected)?)?;
        let has_its_shape = |board: &Board| board.shape() == expected.shape();
        let actual = board_of(&parse(&case.actual)?).filter(has_its_shape)?;

        let mut inputs = Vec::new();
        let mut other_inputs = Vec::new();
        for (name, value) in parse(&case.input)?.as_object()? {
            match board_of(value).filter(has_its_shape) {
                Some(board) => inputs.push((name.clone(), board)),
                None => other_inputs.push(format!("{name} = {value}")),
            }
        }
        let wrong = expected.wrong_cells(&actual, &Compare::default());
        (!wrong.is_empty()).then_some(Self { inputs, other_inputs, expected, actual, wrong })
    }

    /// As a terminal shows them, with no colour.
    pub fn into_text(self, width: usize) -> String {
        let (names, boards): (Vec<String>, Vec<Board>) = self.inputs.into_iter().unzip();
        let inputs: Vec<(&str, Board)> = names.iter().map(String::as_str).zip(boards).collect();
        without_colour(&render(&board::diff(&inputs, &self.expected, &self.actual, &Compare::default(), width)))
    }
}

fn board_of(json: &serde_json::Value) -> Option<Board> {
    Board::of(&value_of(json)?)
}

fn value_of(json: &serde_json::Value) -> Option<Value> {
    use serde_json::Value as Json;
    Some(match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => number.as_i64().map(Value::Int).or(number.as_f64().map(Value::Float))?,
        Json::String(text) => text.parse().map_or_else(|_| Value::Text(text.clone()), Value::Char),
        Json::Array(items) => Value::List(items.iter().map(value_of).collect::<Option<_>>()?),
        Json::Object(_) => return None,
    })
}
