//! What `watch` puts around the judge's own output.

use super::wrapped;
use colored::Colorize;
use judge_model::support::text::{printable_line, shortened};
use textwrap::core::display_width;

/// A letter, and a word for what it does.
pub type Key = (char, &'static str);

const GAP: &str = "  ";

/// It shows at once that a save was seen.
pub fn command_line(action: &str, files: &[String]) -> String {
    let command = shortened(&format!("judge {action} {}", files.join(" ")), 300);
    format!("{}\n", printable_line(&command).dimmed())
}

/// The rows that a text takes on a terminal, which folds its long lines.
pub fn rows_of(text: &str, width: usize) -> usize {
    text.lines().map(|line| display_width(line).div_ceil(width).max(1)).sum()
}

/// One part of a text that is too long for `rows`, under its title. `key` shows the next, and after the last the first.
pub fn screenful(text: &str, index: usize, key: char, rows: usize, width: usize) -> String {
    let Some((title, rest)) = text.split_once('\n').filter(|_| rows_of(text, width) > rows) else {
        return text.into();
    };
    // The last row says that there is more.
    let room = rows.saturating_sub(rows_of(title, width) + 1).max(1);
    let parts = split_to_fit(rest, room, width);
    let index = index % parts.len();
    let next = if index + 1 < parts.len() { "shows more" } else { "goes back" };
    let footer = format!("{} of {}; {key} {next}", index + 1, parts.len());
    format!("{title}\n{}\n{}\n", parts[index].trim_end(), footer.dimmed())
}

/// Parts end between paragraphs, unless one is too long by itself. There is at least one.
fn split_to_fit(text: &str, room: usize, width: usize) -> Vec<String> {
    let mut parts = Vec::new();
    let mut part = String::new();
    for paragraph in text.split_inclusive("\n\n") {
        let fits_alone = rows_of(paragraph.trim_end(), width) <= room;
        let pieces = if fits_alone { vec![paragraph] } else { paragraph.split_inclusive('\n').collect() };
        for piece in pieces {
            if !part.is_empty() && rows_of(&part, width) + rows_of(piece.trim_end(), width) > room {
                parts.push(std::mem::take(&mut part));
            }
            part += piece;
        }
    }
    parts.push(part);
    parts
}

/// `example` is an input to the same problem.
pub fn ask_for_input(example: Option<&str>) -> String {
    let mut text = format!("{}\n", "Type or paste an input, and then an empty line. That alone goes back.".bold());
    if let Some(example) = example {
        for line in example.lines() {
            text += &format!("  {}\n", printable_line(&shortened(line, 200)).dimmed());
        }
    }
    text + "\n"
}

/// What to do now, and the keys.
pub fn prompt(advice: &str, keys: &[Key], width: usize) -> String {
    let mut text = String::from("\n");
    if !advice.is_empty() {
        text += &wrapped(advice, "", width);
    }
    if !keys.is_empty() {
        text += &key_help(keys, width);
    }
    text
}

/// A key is never parted from its action by the end of a line.
fn key_help(keys: &[Key], width: usize) -> String {
    let mut text = String::new();
    let mut column = 0;
    for (key, action) in keys {
        let action = format!(" {action}");
        let length = 1 + action.len();
        if column > 0 && column + GAP.len() + length >= width {
            text.push('\n');
            column = 0;
        }
        if column > 0 {
            text += GAP;
            column += GAP.len();
        }
        text += &format!("{}{}", key.to_string().bold(), action.dimmed());
        column += length;
    }
    text + "\n"
}
