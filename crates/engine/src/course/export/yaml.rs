//! Loads YAML within limits. The library has none: it recurses for each level, and copies whatever an alias names.

use std::collections::HashMap;
use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, ScanError, Yaml, YamlLoader};

/// Gradescope includes the autograder's JSON, which Ruby reads to a depth of 100.
const DEEPEST_NESTING: usize = 128;
const MOST_COPIED_MB: usize = 100;

/// What a value takes once its aliases are replaced.
#[derive(Clone, Copy, Default)]
struct Extent {
    bytes: usize,
    depth: usize,
}

/// The anchor of a value that has none.
const NO_ANCHOR: usize = 0;

pub fn load(text: &str) -> Result<Vec<Yaml>, ScanError> {
    check_limits(text)?;
    YamlLoader::load_from_str(text)
}

fn check_limits(text: &str) -> Result<(), ScanError> {
    let mut parser = Parser::new_from_str(text);
    // Each unfinished list or map, with its anchor.
    let mut open: Vec<(usize, Extent)> = Vec::new();
    let mut anchored: HashMap<usize, Extent> = HashMap::new();
    let mut copied_bytes = 0;
    loop {
        let (event, place) = parser.next_token()?;
        let finished = match event {
            Event::StreamEnd => return Ok(()),
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, Extent { bytes: size_of::<Yaml>(), depth: 1 }));
                None
            }
            Event::SequenceEnd | Event::MappingEnd => open.pop(),
            Event::Scalar(text, _, anchor, _) => {
                Some((anchor, Extent { bytes: size_of::<Yaml>() + text.len(), depth: 0 }))
            }
            Event::Alias(anchor) => {
                let extent = anchored.get(&anchor).copied().unwrap_or_default();
                copied_bytes += extent.bytes;
                Some((NO_ANCHOR, extent))
            }
            _ => None,
        };
        let mut depth = open.len();
        if let Some((anchor, extent)) = finished {
            depth += extent.depth;
            if anchor != NO_ANCHOR {
                anchored.insert(anchor, extent);
                copied_bytes += extent.bytes;
            }
            if let Some((_, outer)) = open.last_mut() {
                outer.bytes += extent.bytes;
                outer.depth = outer.depth.max(extent.depth + 1);
            }
        }
        if depth > DEEPEST_NESTING {
            return Err(ScanError::new(place, &format!("it nests over {DEEPEST_NESTING} levels deep")));
        }
        if copied_bytes > MOST_COPIED_MB << 20 {
            return Err(ScanError::new(place, &format!("its aliases stand for over {MOST_COPIED_MB} MB")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        load(text).unwrap_err().info().into()
    }

    /// Each line after the first is `value`, with an alias of the line before in place of each `@`.
    fn chain_of_aliases(value: &str, lines: usize) -> String {
        let mut text = String::from("- &a0 x\n");
        for line in 1..=lines {
            text += &format!("- &a{line} {}\n", value.replace('@', &format!("*a{}", line - 1)));
        }
        text
    }

    #[test]
    fn nesting_is_limited_with_or_without_aliases() {
        assert!(load(&"- ".repeat(128)).is_ok());
        assert!(load(&chain_of_aliases("[@]", 127)).is_ok());
        for text in ["- ".repeat(129), "- ".repeat(100_000), "? ".repeat(100_000), chain_of_aliases("[@]", 128)] {
            assert_eq!(refusal(&text), "it nests over 128 levels deep");
        }
    }

    #[test]
    fn aliases_are_read_until_they_outgrow_the_limit() {
        assert_eq!(load(&chain_of_aliases("[@, @]", 2)).unwrap()[0][2][1][0].as_str(), Some("x"));
        assert_eq!(refusal(&chain_of_aliases("[@, @]", 60)), "its aliases stand for over 100 MB");
    }
}
