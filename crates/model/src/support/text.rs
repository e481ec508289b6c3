//! Wording, and keeping users' text harmless.

use std::time::Duration;

/// The Jaro-Winkler similarity, from 0 to 1, above which a name is worth suggesting.
const SIMILAR_ENOUGH: f64 = 0.8;
const KB: u64 = 1024;
const MB: u64 = 1024 * KB;

/// Whether a character must be escaped before it is shown. Terminals obey control characters.
pub fn is_unsafe(letter: char) -> bool {
    let reorders_text = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_forbidden_in_xml = matches!(letter, '\u{fffe}' | '\u{ffff}');
    letter.is_control() || reorders_text || is_forbidden_in_xml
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
    escape_ci_commands(&safe)
}

/// CI runners obey a line that starts with `::`, and `##[` or `##vso[` anywhere.
fn escape_ci_commands(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.trim_start().starts_with("::") {
            escaped.push_str(&line.replacen("::", r"\::", 1));
        } else {
            escaped.push_str(line);
        }
    }
    escaped.replace("##[", r"##\[").replace("##vso[", r"##vso\[")
}

/// `printable`, for a name that must stay on its line.
pub fn printable_line(text: &str) -> String {
    printable(&text.replace('\n', r"\n").replace('\t', r"\t"))
}

/// At most `most` characters, the last of them an ellipsis if any were cut.
pub fn shortened(text: &str, most: usize) -> String {
    let fits = text.chars().nth(most).is_none();
    if fits {
        return text.into();
    }
    let kept: String = text.chars().take(most.saturating_sub(1)).collect();
    kept + "…"
}

/// "; did you mean `x`?", or nothing if no candidate is close.
pub fn did_you_mean<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let name = shortened(name, 100).to_lowercase();
    let closest = candidates
        .into_iter()
        .map(|known| (known, strsim::jaro_winkler(&name, &known.to_lowercase())))
        .max_by(|(_, left), (_, right)| left.total_cmp(right));
    match closest {
        Some((known, similarity)) if similarity > SIMILAR_ENOUGH => format!("; did you mean `{known}`?"),
        _ => String::new(),
    }
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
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
        ..KB => format!("{count} B"),
        KB..MB => format!("{:.1} KB", count as f64 / KB as f64),
        MB.. => format!("{:.1} MB", count as f64 / MB as f64),
    }
}

/// One word of a POSIX shell's command.
pub fn shell_word(text: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "_-./".contains(letter);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.into();
    }
    let escaped = text.replace('\'', r"'\''");
    format!("'{escaped}'")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printable_text_holds_no_command() {
        assert_eq!(printable("a\x1b[0m\r\n\tb"), "a\\u{1b}[0m\n\tb");
        assert_eq!(printable("a::b\n ::error::x ##[y"), "a::b\n \\::error::x ##\\[y");
        assert_eq!(printable_line("a\nb"), r"a\nb");
    }

    #[test]
    fn shortening_counts_characters_and_the_ellipsis() {
        assert_eq!(shortened("ééé", 3), "ééé");
        assert_eq!(shortened("éééé", 3), "éé…");
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(did_you_mean("Targte", ["nums", "target"]), "; did you mean `target`?");
        assert_eq!(did_you_mean("k", ["nums", "target"]), "");
    }

    #[test]
    fn a_shell_word_is_quoted_when_it_must_be() {
        assert_eq!(shell_word("a/b.rs"), "a/b.rs");
        assert_eq!(shell_word(""), "''");
        assert_eq!(shell_word("it's"), r"'it'\''s'");
    }
}
