//! As much of Markdown as statements use: paragraphs, lists, headings, code and bold.

use super::wrapped;
use colored::Colorize;
use judge_model::support::text::printable;

enum Block<'a> {
    /// A list item's bullet, which may be empty, and the text to wrap.
    Prose(&'a str, String),
    Heading(&'a str),
    Code(&'a str),
    Gap,
}

pub fn render(markdown: &str, width: usize) -> String {
    let draw = |block: &Block| match block {
        Block::Prose(bullet, text) => emphasised(&wrapped(text, bullet, width)),
        Block::Heading(text) => format!("{}\n", printable(text).bold()),
        Block::Code(line) => format!("    {}\n", printable(line)),
        Block::Gap => "\n".into(),
    };
    blocks(markdown.trim()).iter().map(draw).collect()
}

fn blocks(markdown: &str) -> Vec<Block<'_>> {
    let (mut blocks, mut fenced) = (Vec::new(), false);
    for line in markdown.lines() {
        let (text, bullet) = (line.trim(), bullet(line));
        let heading = text.trim_start_matches('#').strip_prefix(' ');
        match (blocks.last_mut(), heading) {
            _ if text.starts_with("```") => fenced = !fenced,
            _ if fenced || text.starts_with('|') => blocks.push(Block::Code(line)),
            (Some(Block::Gap), _) if text.is_empty() => {}
            _ if text.is_empty() => blocks.push(Block::Gap),
            (_, Some(heading)) => blocks.push(Block::Heading(heading)),
            _ if !bullet.is_empty() => blocks.push(Block::Prose(bullet, line[bullet.len()..].into())),
            (Some(Block::Prose(_, prose)), _) => prose.extend([" ", text]),
            _ if line.starts_with("    ") => blocks.push(Block::Code(&line[4..])),
            _ => blocks.push(Block::Prose("", text.into())),
        }
    }
    blocks
}

/// The start of a list item, with its indentation and the space after it.
fn bullet(line: &str) -> &str {
    let Some((mark, rest)) = line.trim_start().split_once(' ') else { return "" };
    let numbered = mark.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    if numbered || ["-", "*", "+"].contains(&mark) { &line[..line.len() - rest.len()] } else { "" }
}

/// Without colour the marks stay, because nothing else would set code apart.
fn emphasised(prose: &str) -> String {
    if !colored::control::SHOULD_COLORIZE.should_colorize() {
        return prose.into();
    }
    let bold = |text: &str| between(text, "**", |inside| inside.bold().to_string(), str::to_owned);
    between(prose, "`", |code| code.cyan().to_string(), bold)
}

/// Draws the parts of `text` that a pair of `mark`s encloses, and the rest.
fn between(text: &str, mark: &str, inside: impl Fn(&str) -> String, outside: impl Fn(&str) -> String) -> String {
    if !text.matches(mark).count().is_multiple_of(2) {
        return outside(text);
    }
    text.split(mark)
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { inside(part) } else { outside(part) })
        .collect()
}
