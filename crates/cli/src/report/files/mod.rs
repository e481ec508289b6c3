//! Reports for programs. Each kind is one function from the JSON report to text.

pub(super) mod account;
mod csv;
pub mod github;
mod gradescope;
mod junit;
mod markdown;

use judge_engine::saved::Report;
use judge_model::support::text::is_unsafe;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Kind {
    Json,
    Junit,
    Markdown,
    Gradescope,
    Csv,
}

impl Kind {
    pub fn render(self, report: &Report) -> String {
        match self {
            Self::Json => json(report),
            Self::Junit => junit::render(report),
            Self::Markdown => markdown::render(report, usize::MAX),
            Self::Gradescope => gradescope::render(report),
            Self::Csv => csv::render(report),
        }
    }
}

/// On one line, with the characters that a terminal or a CI runner would obey written as escapes.
pub fn json(value: &impl serde::Serialize) -> String {
    let mut text = serde_json::to_string(value).unwrap_or_default() + "\n";
    // A class's report is large, so it is copied only when it must change.
    for command in ["##[", "##vso["] {
        if text.contains(command) {
            text = text.replace(command, &format!(r"#\u0023{}", &command[2..]));
        }
    }
    // serde_json escapes only the controls below the space.
    let unsafe_letters: std::collections::BTreeSet<char> =
        text.chars().filter(|&letter| letter > ' ' && is_unsafe(letter)).collect();
    unsafe_letters.into_iter().fold(text, |text, letter| text.replace(letter, &format!("\\u{:04x}", u32::from(letter))))
}
