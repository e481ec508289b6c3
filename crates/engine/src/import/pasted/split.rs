//! Cuts pasted text into labels and values, in one pass and without recursion. It knows nothing of types.

use anyhow::{Result, ensure};
use judge_model::support::text::shortened;

/// A heading within an example, in the languages of LeetCode's two sites.
#[derive(Clone, Copy)]
pub enum Label {
    Example,
    Input,
    Output,
    Explanation,
}

impl Label {
    fn spellings(self) -> [&'static str; 2] {
        match self {
            Self::Example => ["example", "示例"],
            Self::Input => ["input", "输入"],
            Self::Output => ["output", "输出"],
            Self::Explanation => ["explanation", "解释"],
        }
    }

    /// What follows, if `text` starts with this label, as in `Input:` or `**Input**`.
    pub fn strip_from(self, text: &str) -> Option<&str> {
        let text = text.trim_start().trim_start_matches('*');
        let rest = self.spellings().into_iter().find_map(|word| strip_prefix_in_any_case(text, word))?;
        // A parameter may be called `input` or `inputs` too.
        let word_goes_on = rest.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '_');
        let is_assigned = rest.trim_start().starts_with('=');
        if word_goes_on || is_assigned {
            return None;
        }
        Some(rest.trim_start_matches(['*', ':', '：', ' ', '\n']))
    }

    fn starts(self, text: &str) -> bool {
        self.strip_from(text).is_some()
    }
}

/// An example without its heading, as in `Example 2:`, and without what Markdown puts around it.
pub fn without_heading(text: &str) -> &str {
    let mut text = text.trim();
    if let Some(after_word) = Label::Example.strip_from(text.trim_start_matches('#')) {
        // A number is the heading's only if it is on the same line.
        let is_on_same_line = !text[..text.len() - after_word.len()].contains(['\n', ':', '：']);
        let after_number = after_word.trim_start_matches(|digit: char| is_on_same_line && digit.is_ascii_digit());
        text = after_number.trim_start_matches(['*', ':', '：', '.', ' ', '\n']);
    }
    while let Some((line, rest)) = text.split_once('\n')
        && (line.starts_with("```") || line.starts_with("!["))
    {
        text = rest.trim_start();
    }
    text.trim_end_matches('`')
}

fn strip_prefix_in_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    if start.eq_ignore_ascii_case(prefix) { Some(rest) } else { None }
}

/// Follows a text character by character, to tell which of them are in strings.
#[derive(Default)]
struct StringTracker {
    in_string: bool,
    after_backslash: bool,
}

impl StringTracker {
    /// Takes the next character. A string's own quotes count as part of it.
    fn is_in_string(&mut self, letter: char) -> bool {
        if !self.in_string {
            self.in_string = letter == '"';
            return self.in_string;
        }
        match letter {
            _ if self.after_backslash => self.after_backslash = false,
            '\\' => self.after_backslash = true,
            '"' => self.in_string = false,
            _ => {}
        }
        true
    }
}

/// Web pages bring no-break and zero-width spaces. Those within a string are data.
pub fn with_plain_spaces(text: &str) -> String {
    let mut strings = StringTracker::default();
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        let is_data = strings.is_in_string(letter);
        let is_space = letter != '\n' && (letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}'));
        plain.push(if is_space && !is_data { ' ' } else { letter });
    }
    plain
}

/// A value, with the name before its `=`.
pub struct Item<'a> {
    pub name: Option<&'a str>,
    pub text: &'a str,
}

/// The values up to an `Output` or `Explanation` label, and the text from there on.
pub fn split_items(text: &str) -> Result<(Vec<Item<'_>>, &str)> {
    let mut items = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() && !Label::Output.starts(rest) && !Label::Explanation.starts(rest) {
        let (item, after) = split_item(rest)?;
        items.push(item);
        let after = after.trim_start();
        rest = after.strip_prefix(',').unwrap_or(after).trim_start();
    }
    Ok((items, rest))
}

fn split_item(text: &str) -> Result<(Item<'_>, &str)> {
    let (first, rest) = split_value(text)?;
    let Some(after_equals) = rest.trim_start().strip_prefix('=') else {
        return Ok((Item { name: None, text: first }, rest));
    };
    let (value, rest) = split_value(after_equals.trim_start())?;
    Ok((Item { name: Some(first), text: value }, rest))
}

/// The first value, which is a word, a string or all within a pair of brackets; and the rest.
fn split_value(text: &str) -> Result<(&str, &str)> {
    ensure!(!text.is_empty(), "a value is missing at the end");
    let mut strings = StringTracker::default();
    let mut depth: usize = 0;
    for (offset, letter) in text.char_indices() {
        if strings.is_in_string(letter) {
            continue;
        }
        match letter {
            '[' | '{' => depth += 1,
            ']' | '}' if depth == 1 => return Ok(text.split_at(offset + 1)),
            ']' | '}' if depth > 1 => depth -= 1,
            ' ' | '\n' | ',' | '=' | ']' | '}' if depth == 0 => {
                ensure!(offset > 0, "expected a value, found `{}`", shortened(text.trim_end(), 20));
                return Ok(text.split_at(offset));
            }
            _ => {}
        }
    }
    ensure!(depth == 0, "a bracket or a quote in `{}` is never closed", shortened(text.trim_end(), 40));
    Ok((text, ""))
}

/// An output ends with its line, unless a bracket is still open.
pub fn before_explanation(output: &str) -> &str {
    let mut rest = output;
    while let Ok((_, after)) = split_value(rest) {
        rest = after.trim_start_matches([' ', ',', '=']);
        if rest.starts_with('\n') || Label::Explanation.starts(rest) {
            break;
        }
    }
    let end = output.len() - rest.len();
    output[..end].trim()
}
