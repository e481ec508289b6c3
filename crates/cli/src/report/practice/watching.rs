//! What `watch` puts around the judge's own output.

use super::wrapped;
use colored::Colorize;
use judge_model::support::text::{printable_line, shortened};

const KEYS: [(&str, &str); 8] = [
    ("r", "run"),
    ("s", "submit"),
    ("t", "stress"),
    ("p", "profile"),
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
