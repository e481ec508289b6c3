//! Styled lines that know their width, and ways to put them together.
//! All text enters through `Line::add`, which makes it safe to print.

use colored::Colorize;
use judge_model::support::text::{printable, printable_line};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The columns between two pictures that stand side by side.
pub const GAP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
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
    painted: String,
    pub width: usize,
}

pub type Block = Vec<Line>;

impl Style {
    pub fn of(self, text: impl AsRef<str>) -> Line {
        Line::default().add(self, text)
    }
}

impl Line {
    pub fn add(mut self, style: Style, text: impl AsRef<str>) -> Self {
        let text = printable_line(text.as_ref());
        self.width += text.width();
        self.painted += &match style {
            _ if text.trim().is_empty() => text,
            Style::Plain => text,
            Style::Faint => text.dimmed().to_string(),
            Style::Strong => text.bold().to_string(),
            Style::Good => text.green().bold().to_string(),
            Style::Bad => text.red().bold().to_string(),
            Style::Advice => text.cyan().to_string(),
        };
        self
    }

    pub fn join(mut self, other: &Self) -> Self {
        self.painted += &other.painted;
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
    // Harmless pieces may add up to a CI command, so each stretch between colour codes is defused again.
    let text = |line: &Line| Vec::from_iter(line.painted.trim_end().split('\x1b').map(printable)).join("\x1b") + "\n";
    block.iter().map(text).collect()
}

pub fn width_of(block: &[Line]) -> usize {
    block.iter().map(|line| line.width).max().unwrap_or(0)
}

/// A label before the first line, and as many spaces before the others.
pub fn hanging(label: Line, block: Block) -> Block {
    let margin = Line::default().pad(label.width);
    let starts = std::iter::once(label).chain(std::iter::repeat(margin));
    starts.zip(&block).map(|(start, line)| start.join(line)).collect()
}

pub fn indented(columns: usize, block: Block) -> Block {
    hanging(Line::default().pad(columns), block)
}

pub fn titled(title: &str, block: Block) -> Block {
    [vec![Style::Faint.of(title)], block].concat()
}

/// Blocks with an empty line between each two.
pub fn spaced(blocks: impl IntoIterator<Item = Block>) -> Block {
    Vec::from_iter(blocks.into_iter().filter(|block| !block.is_empty())).join(&Line::default())
}

/// Pictures side by side. Those that do not fit move up, so that the last two stay together longest.
pub fn flowed(mut pictures: Vec<Block>, width: usize) -> Block {
    let mut bands: Vec<Block> = Vec::new();
    while let Some(picture) = pictures.pop() {
        let column = width_of(&picture) + GAP;
        match bands.last_mut().filter(|band| column + width_of(band) <= width) {
            Some(band) => {
                let line = |block: &Block, row: usize| block.get(row).cloned().unwrap_or_default();
                let rows = 0..picture.len().max(band.len());
                *band = rows.map(|row| line(&picture, row).pad(column).join(&line(band, row))).collect();
            }
            None => bands.push(picture),
        }
    }
    spaced(bands.into_iter().rev())
}

/// Prose, broken at spaces only, so that a path stays whole.
pub fn wrapped(style: Style, text: &str, width: usize) -> Block {
    let options = textwrap::Options::new(width.max(10)).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text).replace('\t', "    "), options).into_iter().map(|line| style.of(line)).collect()
}

/// As much of a text as fits, with an ellipsis if that is not all.
pub fn clipped(text: &str, width: usize) -> String {
    let text = printable_line(&String::from_iter(text.chars().take(4 * width + 4)));
    if text.width() <= width {
        return text;
    }
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Up to `most` indices below `length`, with `focus` as near their middle as can be.
pub fn around(focus: usize, most: usize, length: usize) -> std::ops::Range<usize> {
    let start = focus.saturating_sub(most / 2).min(length.saturating_sub(most));
    start..length.min(start + most)
}
