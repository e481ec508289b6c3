//! Styled lines that know their width, and ways to put them together.
//! All text enters through `Line::add`, which makes it safe to print.

use colored::Colorize;
use judge_model::support::text::{printable, printable_line};
use std::ops::Range;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The columns between two pictures that stand side by side.
pub const GAP: usize = 3;

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    Plain,
    Faint,
    Strong,
    Good,
    Bad,
    Advice,
}

#[derive(Clone, Default)]
pub struct Line {
    pub spans: Vec<(Style, String)>,
    pub width: usize,
}

pub type Block = Vec<Line>;

impl Style {
    pub fn of(self, text: impl AsRef<str>) -> Line {
        Line::default().add(self, text)
    }

    fn paint(self, text: String) -> String {
        // Spaces stay bare, so that those at the end of a line can be trimmed.
        if text.trim().is_empty() {
            return text;
        }
        match self {
            Self::Plain => text,
            Self::Faint => text.dimmed().to_string(),
            Self::Strong => text.bold().to_string(),
            Self::Good => text.green().bold().to_string(),
            Self::Bad => text.red().bold().to_string(),
            Self::Advice => text.cyan().to_string(),
        }
    }
}

impl Line {
    pub fn spaces(count: usize) -> Self {
        Self::default().pad(count)
    }

    pub fn add(mut self, style: Style, text: impl AsRef<str>) -> Self {
        let text = printable_line(text.as_ref());
        self.width += text.width();
        self.spans.push((style, text));
        self
    }

    pub fn join(mut self, other: &Self) -> Self {
        self.spans.extend_from_slice(&other.spans);
        self.width += other.width;
        self
    }

    /// Spaces up to a column.
    pub fn pad(self, column: usize) -> Self {
        let missing = column.saturating_sub(self.width);
        self.add(Style::Plain, " ".repeat(missing))
    }

    /// `other`, placed so that it ends at a column.
    pub fn join_ending_at(self, column: usize, other: &Self) -> Self {
        self.pad(column.saturating_sub(other.width)).join(other)
    }
}

pub fn render(block: &[Line]) -> String {
    let mut text = String::new();
    for line in block {
        let painted: String = line.spans.iter().map(|(style, text)| style.paint(text.clone())).collect();
        // Harmless pieces may add up to a CI command, so each stretch between colour codes is made safe again.
        let stretches: Vec<String> = painted.trim_end().split('\x1b').map(printable).collect();
        text += &stretches.join("\x1b");
        text.push('\n');
    }
    text
}

/// The columns that a text takes once it is safe to print.
pub fn text_width(text: &str) -> usize {
    printable_line(text).width()
}

pub fn width_of(block: &[Line]) -> usize {
    block.iter().map(|line| line.width).max().unwrap_or(0)
}

/// The columns that each of two pictures has when they stand side by side.
pub fn half_of(width: usize) -> usize {
    width.saturating_sub(GAP) / 2
}

pub fn expand_tabs(text: &str) -> String {
    text.replace('\t', "    ")
}

/// A label before the first line, and as many spaces before the others.
pub fn hanging(label: Line, block: Block) -> Block {
    let margin = Line::spaces(label.width);
    let mut lines = Block::new();
    for line in &block {
        let start = if lines.is_empty() { &label } else { &margin };
        lines.push(start.clone().join(line));
    }
    lines
}

pub fn indented(columns: usize, block: Block) -> Block {
    hanging(Line::spaces(columns), block)
}

pub fn titled(title: &str, mut block: Block) -> Block {
    block.insert(0, Style::Faint.of(title));
    block
}

/// Prose after a label such as `note: `.
pub fn remark(label: &str, text: &str, width: usize) -> Block {
    hanging(Style::Advice.of(label), wrapped(Style::Plain, text, width.saturating_sub(label.len())))
}

/// Blocks with an empty line between each two.
pub fn spaced(blocks: impl IntoIterator<Item = Block>) -> Block {
    let blocks: Vec<Block> = blocks.into_iter().filter(|block| !block.is_empty()).collect();
    blocks.join(&Line::default())
}

/// Pictures side by side. Those that do not fit move up, so that the last two stay together longest.
pub fn flowed(pictures: Vec<Block>, width: usize) -> Block {
    let mut rows_from_bottom: Vec<Block> = Vec::new();
    for picture in pictures.into_iter().rev() {
        match rows_from_bottom.last_mut() {
            Some(row) if width_of(&picture) + GAP + width_of(row) <= width => *row = side_by_side(&picture, row),
            _ => rows_from_bottom.push(picture),
        }
    }
    spaced(rows_from_bottom.into_iter().rev())
}

fn side_by_side(left: &[Line], right: &[Line]) -> Block {
    let right_column = width_of(left) + GAP;
    let empty = Line::default();
    let mut lines = Block::new();
    for index in 0..left.len().max(right.len()) {
        let left_line = left.get(index).unwrap_or(&empty);
        let right_line = right.get(index).unwrap_or(&empty);
        lines.push(left_line.clone().pad(right_column).join(right_line));
    }
    lines
}

/// Prose, broken at spaces only, so that a path stays whole.
pub fn wrapped(style: Style, text: &str, width: usize) -> Block {
    let options =
        textwrap::Options::new(width.max(10)).break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let text = expand_tabs(&printable(text));
    textwrap::wrap(&text, options).into_iter().map(|line| style.of(line)).collect()
}

/// As much of a text as fits, with an ellipsis if that is not all.
pub fn clipped(text: &str, width: usize) -> String {
    // A value may be huge, so only its start is looked at. Some characters take no column, so that is generous.
    let start: String = text.chars().take(4 * width + 4).collect();
    let text = printable_line(&start);
    if text.width() <= width {
        return text;
    }
    let mut kept = String::new();
    let mut columns_with_ellipsis = 1;
    for letter in text.chars() {
        columns_with_ellipsis += letter.width().unwrap_or(0);
        if columns_with_ellipsis > width {
            break;
        }
        kept.push(letter);
    }
    kept + "…"
}

/// Up to `most` indices below `length`, with `focus` as near their middle as can be.
pub fn around(focus: usize, most: usize, length: usize) -> Range<usize> {
    let centred_start = focus.saturating_sub(most / 2);
    let last_start = length.saturating_sub(most);
    let start = centred_start.min(last_start);
    start..length.min(start + most)
}
