//! Two lists or strings, one above the other, in a window at their first difference.
//!
//! A token is the text of one item of a list, or of one character of a string.

use super::layout::{Block, Line, Style, clipped, text_width};
use judge_model::support::text::counted;
use judge_model::value::{Compare, Value};
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};
use std::time::{Duration, Instant};

/// Only this many tokens are aligned: more than any line shows.
const MOST_TOKENS: usize = 1000;
const ALIGNING_TIME: Duration = Duration::from_millis(200);

/// The expected line, the actual line and a line of carets. `compare` is for the items of the lists.
pub fn diff(expected: &Value, actual: &Value, compare: &Compare, width: usize) -> Block {
    let differs_at = differences(expected, actual, compare);
    let first_difference = (0..).find(|&index| differs_at(index)).unwrap_or(0);
    let offset = first_difference.saturating_sub(width.min(MOST_TOKENS / 2));
    let mut expected = Excerpt::new(expected, offset, &differs_at, width);
    let mut actual = Excerpt::new(actual, offset, &differs_at, width);
    mark_edits_if_fewer(&mut expected, &mut actual);

    let focus = first_difference - offset;
    let from = first_token_shown(&expected, &actual, focus, width);
    let (expected_line, _) = expected.draw(from, focus, Style::Good, width);
    let (actual_line, mut carets) = actual.draw(from, focus, Style::Bad, width);
    let position = format!(" from index {first_difference}");
    let start_is_cut = offset + from > 0;
    if start_is_cut && carets.width + position.len() <= width {
        carets = carets.add(Style::Faint, position);
    }
    vec![expected_line, actual_line, carets]
}

/// Tells whether two lists or strings differ at an index. Past the end of either, they do.
fn differences(expected: &Value, actual: &Value, compare: &Compare) -> impl Fn(usize) -> bool {
    let expected_letters: Vec<char> = expected.text().unwrap_or_default().chars().collect();
    let actual_letters: Vec<char> = actual.text().unwrap_or_default().chars().collect();
    move |index| {
        if let Some(expected_item) = expected.items().get(index)
            && let Some(actual_item) = actual.items().get(index)
        {
            return compare.difference(expected_item, actual_item).is_some();
        }
        match (expected_letters.get(index), actual_letters.get(index)) {
            (Some(expected_letter), Some(actual_letter)) => expected_letter != actual_letter,
            _ => true,
        }
    }
}

/// One inserted item makes all that follow differ in place, so the edits that `similar` finds may tell more.
fn mark_edits_if_fewer(expected: &mut Excerpt, actual: &mut Excerpt) {
    let deadline = Instant::now() + ALIGNING_TIME;
    let mut edits = capture_diff_slices_deadline(Algorithm::Myers, &expected.tokens, &actual.tokens, Some(deadline));
    edits.retain(|edit| edit.tag() != DiffTag::Equal);
    let edited: usize = edits.iter().map(|edit| edit.old_range().len() + edit.new_range().len()).sum();
    let differing_in_place = expected.marked.iter().chain(&actual.marked).filter(|marked| **marked).count();
    // Items that differ only where they were clipped leave nothing edited.
    if edited == 0 || edited >= differing_in_place {
        return;
    }
    expected.marked.fill(false);
    actual.marked.fill(false);
    for edit in edits {
        expected.marked[edit.old_range()].fill(true);
        actual.marked[edit.new_range()].fill(true);
    }
}

/// The very first if all fit, and else one that leaves most of the line to the difference at `focus`.
fn first_token_shown(expected: &Excerpt, actual: &Excerpt, focus: usize, width: usize) -> usize {
    if expected.fits_from_its_start(width) && actual.fits_from_its_start(width) {
        return 0;
    }
    let width_before_focus = |from: usize| expected.width_of(&expected.tokens[from..focus]);
    (0..focus).find(|&from| width_before_focus(from) <= width / 3).unwrap_or(focus)
}

/// How a list or a string is written.
struct Notation {
    open: &'static str,
    separator: &'static str,
    close: &'static str,
    /// What its length counts.
    noun: &'static str,
}

const LIST: Notation = Notation { open: "[", separator: ",", close: "]", noun: "item" };
const STRING: Notation = Notation { open: "\"", separator: "", close: "\"", noun: "character" };

/// The part of one answer that may be shown.
struct Excerpt {
    tokens: Vec<String>,
    /// For each token, whether it is shown as different.
    marked: Vec<bool>,
    /// The index of the first token in the whole value.
    offset: usize,
    /// Of the whole value.
    length: usize,
    notation: Notation,
}

impl Excerpt {
    fn new(value: &Value, offset: usize, differs_at: impl Fn(usize) -> bool, width: usize) -> Self {
        let texts: Vec<String> = match value.text() {
            Some(text) => text.chars().skip(offset).take(MOST_TOKENS).map(as_in_a_string).collect(),
            None => value.items().iter().skip(offset).take(MOST_TOKENS).map(Value::to_string).collect(),
        };
        let is_string = value.text().is_some();
        Self {
            tokens: texts.iter().map(|text| clipped(text, width.max(8))).collect(),
            marked: (offset..offset + texts.len()).map(differs_at).collect(),
            offset,
            length: if is_string { value.length() } else { value.items().len() },
            notation: if is_string { STRING } else { LIST },
        }
    }

    /// With a separator after each.
    fn width_of(&self, tokens: &[String]) -> usize {
        tokens.iter().map(|token| text_width(token) + self.notation.separator.len()).sum()
    }

    fn fits_from_its_start(&self, width: usize) -> bool {
        self.offset == 0 && self.width_of(&self.tokens) + "[]".len() <= width
    }

    /// The line from token `from` on, and a line of carets under its marked tokens and under token `focus`.
    fn draw(&self, from: usize, focus: usize, style: Style, width: usize) -> (Line, Line) {
        let Notation { open, separator, close, noun } = self.notation;
        let is_whole = from == 0 && self.tokens.len() == self.length && self.fits_from_its_start(width);
        let size = format!("  {}", counted(self.length, noun));
        // A line that is cut ends with a separator, an ellipsis, a closing mark and the size.
        let room = if is_whole { width } else { width.saturating_sub(3 + size.len()) };

        let mut line = Style::Plain.of(open);
        let mut carets = Line::default();
        if self.offset + from > 0 {
            line = line.add(Style::Faint, "…");
        }
        let mut next = from;
        while let Some(token) = self.tokens.get(next) {
            let token = if self.marked[next] { style.of(token) } else { Style::Plain.of(token) };
            let fits = line.width + separator.len() + token.width <= room;
            if !fits && next > focus {
                break;
            }
            if self.offset + next > 0 {
                line = line.add(Style::Plain, separator);
            }
            if self.marked[next] || next == focus {
                carets = carets.pad(line.width).add(style, "^".repeat(token.width));
            }
            line = line.join(&token);
            next += 1;
        }

        let ends_before_focus = focus >= self.tokens.len();
        if ends_before_focus {
            carets = carets.pad(line.width).add(style, "^");
        }
        if self.offset + next < self.length {
            line = line.add(Style::Plain, separator).add(Style::Faint, "…");
        }
        line = line.add(Style::Plain, close);
        if !is_whole {
            line = line.add(Style::Faint, size);
        }
        (line, carets)
    }
}

/// A character with JSON's escapes, and without its quotes.
fn as_in_a_string(letter: char) -> String {
    let quoted = Value::Char(letter).to_string();
    let inside = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(&quoted).to_owned()
}
