//! As much of Markdown as statements use: paragraphs, lists, headings, code and bold.

use super::wrapped;
use colored::Colorize;
use judge_model::support::text::printable;

enum Block<'a> {
    /// A list item; or a paragraph, whose bullet is empty.
    Prose {
        bullet: &'a str,
        text: String,
    },
    Heading(&'a str),
    /// One line of it.
    Code(&'a str),
    Gap,
}

pub fn render(markdown: &str, width: usize) -> String {
    let mut rendered = String::new();
    for block in blocks(markdown.trim()) {
        rendered += &match block {
            Block::Prose { bullet, text } => emphasised(&wrapped(&text, bullet, width)),
            Block::Heading(text) => format!("{}\n", printable(text).bold()),
            Block::Code(line) => format!("    {}\n", printable(line)),
            Block::Gap => "\n".into(),
        };
    }
    rendered
}

fn blocks(markdown: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut is_fenced = false;
    for line in markdown.lines() {
        if line.trim().starts_with("```") {
            is_fenced = !is_fenced;
        } else if is_fenced {
            blocks.push(Block::Code(line));
        } else {
            add_line(&mut blocks, line);
        }
    }
    blocks
}

/// A line outside a fence starts a block, or continues the last one.
fn add_line<'a>(blocks: &mut Vec<Block<'a>>, line: &'a str) {
    let trimmed = line.trim();
    if trimmed.starts_with('|') {
        // A table keeps its columns only if it is not wrapped.
        blocks.push(Block::Code(line));
    } else if trimmed.is_empty() {
        if !matches!(blocks.last(), Some(Block::Gap)) {
            blocks.push(Block::Gap);
        }
    } else if let Some(heading) = trimmed.trim_start_matches('#').strip_prefix(' ') {
        blocks.push(Block::Heading(heading));
    } else if let Some((bullet, text)) = split_list_item(line) {
        blocks.push(Block::Prose { bullet, text: text.into() });
    } else if let Some(Block::Prose { text, .. }) = blocks.last_mut() {
        text.push(' ');
        text.push_str(trimmed);
    } else if let Some(code) = line.strip_prefix("    ") {
        blocks.push(Block::Code(code));
    } else {
        blocks.push(Block::Prose { bullet: "", text: trimmed.into() });
    }
}

/// The bullet, with its indentation and the space after it, and then the text.
fn split_list_item(line: &str) -> Option<(&str, &str)> {
    let (mark, text) = line.trim_start().split_once(' ')?;
    let is_number = mark.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    if !is_number && !["-", "*", "+"].contains(&mark) {
        return None;
    }
    Some((line.strip_suffix(text)?, text))
}

/// Without colour the marks stay, because nothing else would set code apart.
fn emphasised(prose: &str) -> String {
    if !colored::control::SHOULD_COLORIZE.should_colorize() {
        return prose.into();
    }
    style_between(prose, "`", |code| code.cyan().to_string(), with_bold)
}

fn with_bold(text: &str) -> String {
    style_between(text, "**", |bold| bold.bold().to_string(), str::to_owned)
}

/// Styles the parts of `text` that a pair of `mark`s encloses, and the rest.
fn style_between(text: &str, mark: &str, inside: fn(&str) -> String, outside: fn(&str) -> String) -> String {
    let marks_pair_up = text.matches(mark).count().is_multiple_of(2);
    if !marks_pair_up {
        return outside(text);
    }
    let mut styled = String::new();
    let mut is_inside = false;
    for part in text.split(mark) {
        styled += &if is_inside { inside(part) } else { outside(part) };
        is_inside = !is_inside;
    }
    styled
}
