//! Two lists or strings, one above the other, in a window at their first difference.

use super::layout::{Block, Line, Style, clipped};
use judge_model::support::text::counted;
use judge_model::value::Value;
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};
use std::time::{Duration, Instant};

/// Only this many items from the first difference on are aligned: more than any line shows.
const ALIGNED: usize = 1000;
const ALIGNING_TIME: Duration = Duration::from_millis(200);

/// The items or characters of one side that may be shown.
struct Side {
    tokens: Vec<String>,
    changed: Vec<bool>,
    /// The index of the first token in the whole value, and the whole value's length.
    start: usize,
    length: usize,
    is_text: bool,
}

impl Side {
    fn new(value: &Value, start: usize, widest_token: usize) -> Self {
        let unquoted = |letter: char| {
            let quoted = Value::Char(letter).to_string();
            quoted[1..quoted.len() - 1].to_owned()
        };
        let (tokens, length): (Vec<String>, usize) = match value {
            Value::Text(text) => (text.chars().skip(start).take(ALIGNED).map(unquoted).collect(), value.length()),
            _ => {
                let items = value.items().iter().skip(start).take(ALIGNED);
                (items.map(Value::to_string).collect(), value.items().len())
            }
        };
        let tokens = Vec::from_iter(tokens.iter().map(|token| clipped(token, widest_token)));
        Self { changed: vec![false; tokens.len()], tokens, start, length, is_text: value.text().is_some() }
    }

    /// The line from token `from` on, and a line of carets under its changes and under token `first`.
    fn draw(&self, from: usize, first: usize, style: Style, width: usize) -> (Line, Line) {
        let (open, comma, close) = if self.is_text { ("\"", "", "\"") } else { ("[", ",", "]") };
        let size = format!("  {}", counted(self.length, if self.is_text { "character" } else { "item" }));
        let whole: usize = self.tokens.iter().map(|token| Style::Plain.of(token).width + comma.len()).sum();
        let is_whole = self.start + from == 0 && self.tokens.len() == self.length && whole + 2 <= width;
        let room = if is_whole { width } else { width.saturating_sub(size.len() + 3) };
        let (mut line, mut carets) = (Style::Plain.of(open), Line::default());
        if self.start + from > 0 {
            line = line.add(Style::Faint, "…");
        }
        let mut next = from;
        while let Some(token) = self.tokens.get(next) {
            let token = if self.changed[next] { style.of(token) } else { Style::Plain.of(token) };
            if next > first && line.width + comma.len() + token.width > room {
                break;
            }
            line = line.add(Style::Plain, if self.start + next > 0 { comma } else { "" });
            if self.changed[next] || next == first {
                carets = carets.pad(line.width).add(style, "^".repeat(token.width));
            }
            line = line.join(&token);
            next += 1;
        }
        if first >= self.tokens.len() {
            carets = carets.pad(line.width).add(style, "^");
        }
        if self.start + next < self.length {
            line = line.add(Style::Plain, comma).add(Style::Faint, "…");
        }
        (line.add(Style::Plain, close).add(Style::Faint, if is_whole { "" } else { &size }), carets)
    }
}

/// Marks what `similar` finds to be inserted or removed, if that is less than what differs place by place.
fn mark(sides: &mut [Side; 2], differs: impl Fn(usize) -> bool) {
    let deadline = Some(Instant::now() + ALIGNING_TIME);
    let mut edits = capture_diff_slices_deadline(Algorithm::Myers, &sides[0].tokens, &sides[1].tokens, deadline);
    edits.retain(|edit| edit.tag() != DiffTag::Equal);
    let edited: usize = edits.iter().map(|edit| edit.old_range().len() + edit.new_range().len()).sum();
    for side in &mut *sides {
        side.changed = (0..side.tokens.len()).map(|index| differs(side.start + index)).collect();
    }
    // Items that differ only where they were clipped leave nothing edited.
    if edited > 0 && edited < sides.iter().flat_map(|side| &side.changed).filter(|&&changed| changed).count() {
        sides.iter_mut().for_each(|side| side.changed.fill(false));
        for edit in edits {
            sides[0].changed[edit.old_range()].fill(true);
            sides[1].changed[edit.new_range()].fill(true);
        }
    }
}

/// The expected line, the actual line and a line of carets. `same` compares two items of the lists.
pub fn diff(values: [&Value; 2], same: impl Fn(&Value, &Value) -> bool, width: usize) -> Block {
    let letters = values.map(|value| Vec::from_iter(value.text().unwrap_or_default().chars()));
    let differs = |index: usize| match values.map(|value| value.items().get(index)) {
        [Some(wanted), Some(given)] => !same(wanted, given),
        [None, None] => letters[0].get(index).is_none_or(|wanted| Some(wanted) != letters[1].get(index)),
        _ => true,
    };
    let first = (0..).find(|&index| differs(index)).unwrap_or(0);
    let start = first.saturating_sub(width.min(ALIGNED / 2));
    let mut sides = values.map(|value| Side::new(value, start, width.max(8)));
    mark(&mut sides, differs);
    let from = context_start(&sides, first - start, width);
    let (expected, _) = sides[0].draw(from, first - start, Style::Good, width);
    let (actual, mut carets) = sides[1].draw(from, first - start, Style::Bad, width);
    let place = format!(" from index {first}");
    if start + from > 0 && carets.width + place.len() <= width {
        carets = carets.add(Style::Faint, place);
    }
    vec![expected, actual, carets]
}

/// The first token to show: the very first if all fit, else one that leaves most of the line to the difference.
fn context_start(sides: &[Side; 2], first: usize, width: usize) -> usize {
    let span = |tokens: &[String]| -> usize {
        tokens.iter().map(|token| Style::Plain.of(token).width + usize::from(!sides[0].is_text)).sum()
    };
    if sides.iter().all(|side| side.start == 0 && span(&side.tokens) + 2 <= width) {
        return 0;
    }
    (0..first).find(|&from| span(&sides[0].tokens[from..first]) <= width / 3).unwrap_or(first)
}
