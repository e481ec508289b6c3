//! Edits the text of a cases file, and leaves every byte that the user wrote where it is.

use anyhow::Result;
use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use judge_model::problem::file::FORMAT;
use judge_model::support::files::with_line_feeds;
use serde::Deserialize;
use serde_json::value::RawValue;

const USUAL_INDENT: &str = "    ";

/// A file that extends a problem with no case yet.
pub fn empty(problem_id: &str, schema_path: Option<String>) -> String {
    let mut text = String::from("{\n");
    if let Some(path) = schema_path {
        text += &format!("  \"$schema\": \"{path}\",\n");
    }
    text + &format!("  \"format\": {FORMAT},\n  \"extends\": \"{problem_id}\",\n  \"cases\": []\n}}\n")
}

/// The text with one more case at the end of its list. `write_case` is given the indentation to use.
pub fn with_case_appended(text: &str, write_case: impl FnOnce(&str) -> String) -> Result<String> {
    let list = CaseList::find(text)?;
    let up_to_last_case = &text[..list.cases_end];
    let after_last_case = &text[list.cases_end..list.closing_bracket];
    let needs_comma = list.first_case.is_some() && !has_trailing_comma(after_last_case)?;
    let comma = if needs_comma { "," } else { "" };

    // The new case goes after any comment on the last one.
    let comments = after_last_case.trim_end();
    let space_before_bracket = &after_last_case[comments.len()..];
    let mut addition = format!("\n{}", write_case(list.indent(text)));
    if !space_before_bracket.contains('\n') {
        addition += "\n  ";
    }
    if text.contains("\r\n") {
        addition = addition.replace('\n', "\r\n");
    }
    Ok([up_to_last_case, comma, comments, &addition, space_before_bracket, &text[list.closing_bracket..]].concat())
}

/// Where the list of cases is in a file, as offsets in bytes.
struct CaseList {
    first_case: Option<usize>,
    /// Just past the last case, or past the opening bracket of an empty list.
    cases_end: usize,
    closing_bracket: usize,
}

impl CaseList {
    fn find(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Outline<'a> {
            #[serde(borrow)]
            cases: &'a RawValue,
        }
        let json = without_comments(text)?;
        let list = serde_json::from_str::<Outline>(&json)?.cases.get();
        // `list` is a slice of `json`, so their addresses tell where it starts.
        let opening_bracket = list.as_ptr() as usize - json.as_ptr() as usize;
        let closing_bracket = opening_bracket + list.len() - 1;
        let first_token = json.len() - json[opening_bracket + 1..].trim_start().len();
        Ok(Self {
            first_case: (first_token < closing_bracket).then_some(first_token),
            cases_end: json[..closing_bracket].trim_end().len(),
            closing_bracket,
        })
    }

    /// That of the first case, if it starts a line.
    fn indent<'a>(&self, text: &'a str) -> &'a str {
        let Some(first_case) = self.first_case else { return USUAL_INDENT };
        let start_of_line = text[..first_case].rsplit('\n').next().unwrap_or_default();
        if start_of_line.trim().is_empty() { start_of_line } else { USUAL_INDENT }
    }
}

/// Comments and trailing commas become spaces, so that offsets hold.
fn without_comments(text: &str) -> Result<String> {
    let mut text = with_line_feeds(text.to_owned());
    json_strip_comments::strip(&mut text)?;
    Ok(text)
}

fn has_trailing_comma(after_last_case: &str) -> Result<bool> {
    // With an item after it the comma is kept, and one inside a comment is not.
    let followed_by_item = format!("{after_last_case}0");
    Ok(without_comments(&followed_by_item)?.contains(','))
}

/// In the encoding of the bytes that it replaces.
pub fn encoded_like(text: &str, original: &[u8]) -> Vec<u8> {
    let Some((encoding, mark_length)) = Encoding::for_bom(original) else { return text.into() };
    let mut bytes = original[..mark_length].to_vec();
    if encoding == UTF_8 {
        bytes.extend(text.as_bytes());
    } else if encoding == UTF_16LE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    }
    bytes
}
