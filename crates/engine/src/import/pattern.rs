//! Regular expressions that are compiled once.

/// A `&'static Regex` that ignores letter case, from literals that are joined.
macro_rules! pattern {
    ($($text:literal),+ $(,)?) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(concat!("(?i)", $($text),+)).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}

pub(super) use pattern;
