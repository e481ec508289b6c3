//! Wording, and keeping users' text harmless.

use std::time::Duration;

/// A terminal obeys it, or it reorders the text around it, or XML forbids it.
pub fn is_unsafe(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Text that a terminal or a CI log shows but does not obey.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        match letter {
            '\n' | '\t' => safe.push(letter),
            _ if is_unsafe(letter) => safe.extend(letter.escape_unicode()),
            _ => safe.push(letter),
        }
    }
    // CI runners obey a line that starts with `::`, and `##[` anywhere.
    let defuse =
        |line: &str| if line.trim_start().starts_with("::") { line.replacen("::", r"\::", 1) } else { line.into() };
    safe.split_inclusive('\n').map(defuse).collect::<String>().replace("##[", r"##\[").replace("##vso[", r"##vso\[")
}

/// `printable`, for a name that must stay on its line.
pub fn printable_line(text: &str) -> String {
    printable(&text.replace('\n', r"\n").replace('\t', r"\t"))
}

/// At most `most` characters, the last of them an ellipsis if any were cut.
pub fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most.saturating_sub(1)).chain(['…']).collect(),
        None => text.into(),
    }
}

/// "; did you mean `x`?", or nothing if no candidate is close.
pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let name = shortened(name, 100).to_lowercase();
    let scored = candidates.into_iter().map(|known| (strsim::jaro_winkler(&name, &known.to_lowercase()), known));
    let best = scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, known)| format!("; did you mean `{known}`?")).unwrap_or_default()
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn duration(time: Duration) -> String {
    match time.as_micros() {
        0 => "<1 µs".into(),
        micros @ 1..1_000 => format!("{micros} µs"),
        1_000..10_000 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        10_000..1_000_000 => format!("{} ms", time.as_millis()),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

pub fn bytes(count: u64) -> String {
    match count {
        ..1024 => format!("{count} B"),
        1024..0x10_0000 => format!("{:.1} KB", count as f64 / 1024.0),
        _ => format!("{:.1} MB", count as f64 / 1048576.0),
    }
}

/// One word of a POSIX shell's command.
pub fn shell_word(text: &str) -> String {
    let plain = |letter: char| letter.is_ascii_alphanumeric() || "_-./".contains(letter);
    if !text.is_empty() && text.chars().all(plain) { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
