//! JSON that is safe to show in a terminal or a CI log.

use judge_model::support::text::is_unsafe;
use std::collections::BTreeSet;

/// The starts of commands that a CI runner obeys, each with the same text in a harmless spelling.
const CI_COMMANDS: [(&str, &str); 2] = [("##[", r"#\u0023["), ("##vso[", r"#\u0023vso[")];

/// On one line, with whatever a terminal or a CI runner would obey written as escapes.
pub fn render(value: &impl serde::Serialize) -> String {
    let mut text = serde_json::to_string(value).unwrap_or_default() + "\n";
    for (command, harmless) in CI_COMMANDS {
        // A class's report is large, so it is copied only when it must change.
        if text.contains(command) {
            text = text.replace(command, harmless);
        }
    }
    // serde_json escapes only the controls below the space.
    let unescaped: BTreeSet<char> = text.chars().filter(|&letter| letter > ' ' && is_unsafe(letter)).collect();
    for letter in unescaped {
        text = text.replace(letter, &format!("\\u{:04x}", u32::from(letter)));
    }
    text
}
