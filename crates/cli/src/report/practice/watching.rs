//! What `watch` puts around the judge's own output.

use super::wrapped;
use colored::Colorize;
use judge_model::support::text::{printable_line, shortened};
use textwrap::core::display_width;

const KEYS: [(&str, &str); 9] = [
    ("r", "run"),
    ("s", "submit"),
    ("t", "stress"),
    ("p", "profile"),
    ("v", "verbose"),
    ("d", "describe"),
    ("h", "hint"),
    ("n", "next"),
    ("q", "quit"),
];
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

/// One part of a statement that is too long for `rows`, under its title. After the last part comes the first again.
pub fn screenful(statement: &str, index: usize, rows: usize, width: usize) -> String {
    let Some((title, rest)) = statement.split_once('\n').filter(|_| rows_of(statement, width) > rows) else {
        return statement.into();
    };
    // The last row says that there is more.
    let room = rows.saturating_sub(rows_of(title, width) + 1).max(1);
    let parts = split_to_fit(rest, room, width);
    let index = index % parts.len();
    let next = if index + 1 < parts.len() { "shows more" } else { "goes back" };
    let footer = format!("{} of {}; d {next}", index + 1, parts.len());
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

/// What to do now, and the keys.
pub fn prompt(advice: &str, with_keys: bool, width: usize) -> String {
    let mut text = String::from("\n");
    if !advice.is_empty() {
        text += &wrapped(advice, "", width);
    }
    if with_keys {
        text += &key_help(width);
    }
    text
}

/// A key is never parted from its action by the end of a line.
fn key_help(width: usize) -> String {
    let mut text = String::new();
    let mut column = 0;
    for (key, action) in KEYS {
        let action = format!(" {action}");
        let length = key.len() + action.len();
        if column > 0 && column + GAP.len() + length >= width {
            text.push('\n');
            column = 0;
        }
        if column > 0 {
            text += GAP;
            column += GAP.len();
        }
        text += &format!("{}{}", key.bold(), action.dimmed());
        column += length;
    }
    text + "\n"
}
