//! Reads a page of the manual as a script. `reader` carries it out.
//!
//! - A block of code or data is a file. The paragraph before it gives its name, as the last one with its extension.
//! - An `sh` block holds commands. Each must exit with 0, or as a comment such as `# exits with 1` says.
//! - A `console` block holds commands after `$ `, each with its output. A line of `...` stands for any lines.
//! - A `shell`, `yaml` or `text` block is for what no test can run, such as an installation.

use serde_json::Value;

pub enum Step {
    Save { path: String, text: String },
    Run(Shown),
}

/// A command, and what the page says of it.
pub struct Shown {
    pub command: String,
    pub output: Option<String>,
}

pub fn steps(page: &str) -> Vec<Step> {
    let parts: Vec<&str> = page.split("```").collect();
    let mut steps = Vec::new();
    for pair in parts.chunks_exact(2) {
        let (language, text) = pair[1].split_once('\n').unwrap();
        match language {
            "shell" | "yaml" | "text" => {}
            "sh" => steps.extend(commands(text)),
            "console" => steps.extend(transcript(text)),
            _ => {
                let path = file_name(pair[0], language);
                let path = path.unwrap_or_else(|| panic!("the paragraph before this block names no file:\n{text}"));
                steps.push(Step::Save { path: path.into(), text: text.into() });
            }
        }
    }
    steps
}

fn file_name<'a>(prose: &'a str, language: &str) -> Option<&'a str> {
    let extension = match language {
        "rust" => "rs",
        "python" => "py",
        other => other,
    };
    let paragraph = prose.trim_end().rsplit("\n\n").next()?;
    let spans = paragraph.split('`').skip(1).step_by(2);
    spans.filter(|span| span.ends_with(&format!(".{extension}"))).last()
}

fn commands(block: &str) -> Vec<Step> {
    let joined = block.replace("\\\n", "");
    joined.lines().map(|line| Step::Run(Shown { command: line.into(), output: None })).collect()
}

fn transcript(block: &str) -> Vec<Step> {
    assert!(block.starts_with("$ "), "this output has no command:\n{block}");
    let joined = block["$ ".len()..].replace("\\\n", "");
    let mut steps = Vec::new();
    for exchange in joined.split("\n$ ") {
        let (command, output) = exchange.split_once('\n').unwrap_or((exchange, ""));
        steps.push(Step::Run(Shown { command: command.into(), output: Some(output.into()) }));
    }
    steps
}

impl Shown {
    pub fn exit_code(&self) -> i32 {
        match self.command.split_once("# exits with ") {
            Some((_, comment)) => comment[..1].parse().unwrap(),
            None => 0,
        }
    }

    pub fn agrees_with(&self, real: &str) -> bool {
        let Some(shown) = &self.output else { return true };
        if let (Ok(shown), Ok(real)) = (serde_json::from_str(shown), serde_json::from_str(real)) {
            return json_without_figures(shown) == json_without_figures(real);
        }
        lines_agree(&lines_without_figures(shown), &lines_without_figures(real))
    }
}

fn json_without_figures(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(json_without_figures).collect(),
        Value::Object(fields) => {
            let kept = fields.into_iter().filter(|(key, _)| key != "time_us" && key != "memory_bytes");
            kept.map(|(key, value)| (key, json_without_figures(value))).collect()
        }
        other => other,
    }
}

/// Times and amounts of memory differ between runs, and the padding of their columns differs with them.
fn lines_without_figures(text: &str) -> Vec<String> {
    const UNITS: [&str; 6] = ["µs", "ms", "s", "B", "KB", "MB"];
    let mut lines = Vec::new();
    for line in text.trim().lines() {
        let mut words: Vec<&str> = Vec::new();
        for word in line.split_whitespace() {
            let follows_a_number = words.last().is_some_and(|last| last.ends_with(|c: char| c.is_ascii_digit()));
            if follows_a_number && UNITS.contains(&word.trim_end_matches([',', '.', ';'])) {
                words.pop();
                words.push("FIGURE");
            } else {
                words.push(word);
            }
        }
        lines.push(words.join(" "));
    }
    lines
}

fn lines_agree(shown: &[String], real: &[String]) -> bool {
    match shown.split_first() {
        None => real.is_empty(),
        Some((line, rest)) if line == "..." => (0..=real.len()).any(|skipped| lines_agree(rest, &real[skipped..])),
        Some((line, rest)) => real.first() == Some(line) && lines_agree(rest, &real[1..]),
    }
}

#[test]
fn only_figures_and_elided_lines_may_differ() {
    let page = "```console\n$ judge run  # exits with 1\n3/4  <1 µs\n...\nend\n```";
    let [Step::Run(shown)] = &steps(page)[..] else { panic!("the page has one command") };
    assert_eq!(shown.exit_code(), 1);
    assert!(shown.agrees_with("3/4 12 ms\none\ntwo\nend\n"));
    assert!(!shown.agrees_with("4/4 12 ms\nend\n"));
    assert!(!shown.agrees_with("3/4 12 ms\nend\nmore\n"));
}

#[test]
#[should_panic(expected = "names no file")]
fn a_block_of_code_must_have_a_name() {
    steps("See `a.json`.\n\nSave this beside `a.rs`:\n\n```json\n{}\n```");
}
