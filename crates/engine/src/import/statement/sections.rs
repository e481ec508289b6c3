//! Cuts a statement into its prose, its examples and its list of constraints.

use crate::import::pattern::pattern;

/// No statement comes near these. They bound the work on one that is damaged.
const MOST_LINES: usize = 60;
const MOST_SENTENCES: usize = 400;

#[derive(Default)]
pub struct Sections {
    /// The sentences before the examples, and those of a closing note.
    pub prose: Vec<String>,
    /// The lines of the examples, with their explanations.
    pub examples: Vec<String>,
    pub constraints: Vec<String>,
    /// Whether it has more constraints or sentences than are read.
    pub is_cut_short: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Prose,
    Examples,
    Constraints,
    FollowUp,
}

impl Sections {
    /// From paragraphs of Markdown.
    pub fn of(paragraphs: &[String]) -> Self {
        let lines: Vec<&str> = paragraphs.iter().flat_map(|paragraph| paragraph.lines()).collect();
        let has_heading = lines.iter().any(|line| is_constraints_heading(line));
        let mut sections = Self::default();
        let mut section = Section::Prose;
        for line in lines {
            let line = line.trim().trim_start_matches("- ").trim();
            let is_note = pattern!(r"^notes?\b ?:").is_match(line);
            // Older statements list their constraints under "Note".
            if is_constraints_heading(line) || (!has_heading && section == Section::Examples && is_note) {
                section = Section::Constraints;
                sections.constraints.extend(line.split_once(':').map(|(_, rest)| rest.trim().to_owned()));
                continue;
            }
            if pattern!(r"^(follow[- ]?up|进阶)").is_match(line) {
                section = Section::FollowUp;
            } else if pattern!(r"^(example|示例) ?\d* ?([:：]|$)").is_match(line) {
                section = Section::Examples;
            } else if is_note && section == Section::Constraints {
                section = Section::Prose;
            }
            match section {
                Section::Prose => sections.prose.extend(sentences(line).into_iter().map(String::from)),
                Section::Examples => sections.examples.push(line.into()),
                Section::Constraints => sections.constraints.push(line.into()),
                Section::FollowUp => {}
            }
        }
        sections.constraints.retain(|line| !line.is_empty() && line != "```");
        sections.is_cut_short = sections.constraints.len() > MOST_LINES || sections.prose.len() > MOST_SENTENCES;
        sections.constraints.truncate(MOST_LINES);
        sections.prose.truncate(MOST_SENTENCES);
        sections
    }
}

fn is_constraints_heading(line: &str) -> bool {
    pattern!(r"^ *(constraints? ?(:|$)|(提示|限制) ?[:：]? *$)").is_match(line)
}

/// A full stop ends a sentence if a space follows it, and it is in no code and no abbreviation.
pub fn sentences(line: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut in_code = false;
    for (index, letter) in line.char_indices() {
        in_code ^= letter == '`';
        let is_stop = letter == '.' && !in_code && line[index + 1..].starts_with(' ');
        if is_stop && !["i.e", "e.g", " ie", ".."].iter().any(|short| line[..index].ends_with(short)) {
            sentences.push(line[start..=index].trim());
            start = index + 1;
        }
    }
    sentences.push(line[start..].trim());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}
