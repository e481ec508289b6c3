//! Reports for programs. Each kind is one function from the JSON report to text.

use super::saved::Report;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Kind {
    Json,
}

impl Kind {
    pub fn render(self, report: &Report) -> String {
        match self {
            Self::Json => json(report),
        }
    }
}

/// On one line, with the characters that a terminal or a CI runner would obey written as escapes.
pub fn json(value: &impl serde::Serialize) -> String {
    let text =
        serde_json::to_string(value).unwrap_or_default().replace("##[", r"#\u0023[").replace("##vso[", r"#\u0023vso[");
    let mut safe = String::with_capacity(text.len() + 1);
    for letter in text.chars() {
        match letter.is_control() {
            true => safe += &format!("\\u{:04x}", u32::from(letter)),
            false => safe.push(letter),
        }
    }
    safe + "\n"
}
