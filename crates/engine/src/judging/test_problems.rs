//! Small problems for this folder's unit tests.

use judge_model::problem::{Document, Origin, Problem, load};
use serde_json::{Value, json};

/// `file` is a problem file without its cases.
pub fn load_json(mut file: Value) -> Problem {
    file["cases"] = json!([]);
    let document = Document::parse("test.json".into(), Ok(file.to_string()));
    load(&document, &[], Origin::nowhere()).unwrap()
}

/// A function of one parameter, `x`. A grid that it returns is a board. `file` holds the problem file's other keys.
pub fn with_function(takes: &str, returns: &str, mut file: Value) -> Problem {
    file["id"] = json!("test");
    file["function"] = json!({"name": "solve", "params": [{"name": "x", "type": takes}], "returns": returns});
    file["function"]["returns_board"] = json!(returns == "integer[][]");
    load_json(file)
}
