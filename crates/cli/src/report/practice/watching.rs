//! What `watch` puts around the judge's own output.

use super::wrapped;
use colored::Colorize;
use judge_model::support::text::{printable_line, shortened};

const KEYS: [&str; 8] = ["r run", "s submit", "t stress", "p profile", "d describe", "h hint", "n next", "q quit"];

/// It shows at once that a save was seen.
pub fn command_line(action: &str, files: &[String]) -> String {
    format!("{}\n", printable_line(&shortened(&format!("judge {action} {}", files.join(" ")), 300)).dimmed())
}

/// What to do now, and the keys.
pub fn prompt(advice: &str, with_keys: bool, width: usize) -> String {
    let mut text = String::from("\n");
    text.extend((!advice.is_empty()).then(|| wrapped(advice, "", width)));
    let mut column = 0;
    for (key, action) in KEYS.iter().filter(|_| with_keys).map(|entry| entry.split_at(1)) {
        let length = key.len() + action.len();
        let gap = match column {
            0 => "",
            _ if column + 2 + length < width => "  ",
            _ => "\n",
        };
        column = if gap == "\n" { length } else { column + gap.len() + length };
        text += &format!("{gap}{}{}", key.bold(), action.dimmed());
    }
    text + if with_keys { "\n" } else { "" }
}
