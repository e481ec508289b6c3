//! Draws boards with row and column numbers, cropped around the first wrong cell.

use super::layout::{Block, GAP, Line, Style, around, clipped, flowed, half_of, text_width, titled, wrapped};
use judge_model::value::{Board, Compare, Value};
use std::ops::Range;

/// A board with no longer side is shown whole, even if the pictures must then be stacked.
const WHOLE_SIDE: usize = 12;
const CROPPED_ROWS: usize = 9;
/// With fewer columns a cell loses its surroundings, so the pictures are stacked instead.
const FEWEST_COLUMNS: usize = 5;
const WIDEST_CELL: usize = 24;

/// A row and a column.
type Cell = (usize, usize);
const TOP_LEFT: Cell = (0, 0);

/// A board that has cells, from its top left corner.
pub fn draw(board: &Board, width: usize) -> Block {
    let window = Window::fitting(&[board], TOP_LEFT, width);
    let mut block = window.draw(board, Style::Plain, &[]);
    block.extend(window.caption(board, width));
    block
}

/// Boards of one shape, the named inputs first, with the wrong cells in brackets.
pub fn diff(inputs: &[(&str, Board)], expected: &Board, actual: &Board, compare: &Compare, width: usize) -> Block {
    let wrong = expected.wrong_cells(actual, compare);
    let mut boards: Vec<&Board> = inputs.iter().map(|(_, board)| board).collect();
    boards.extend([expected, actual]);
    let window = Window::fitting(&boards, wrong.first().copied().unwrap_or(TOP_LEFT), width);

    let mut pictures = Vec::new();
    for (name, board) in inputs {
        pictures.push(titled(name, window.draw(board, Style::Strong, &wrong)));
    }
    pictures.push(titled("expected", window.draw(expected, Style::Good, &wrong)));
    pictures.push(titled("actual", window.draw(actual, Style::Bad, &wrong)));
    let mut block = flowed(pictures, width);
    block.extend(window.caption(expected, width));
    block
}

/// Two boards of different shapes, each under its shape.
pub fn shapes(expected: &Board, actual: &Board, width: usize) -> Block {
    flowed(vec![under_its_shape("expected", expected, width), under_its_shape("actual", actual, width)], width)
}

fn under_its_shape(title: &str, board: &Board, width: usize) -> Block {
    let (rows, columns) = board.shape();
    let picture = if columns == 0 {
        let empty_rows = Value::List(vec![Value::List(Vec::new()); rows]);
        vec![Style::Plain.of(clipped(&empty_rows.to_string(), width))]
    } else if columns <= WHOLE_SIDE {
        draw(board, width)
    } else {
        draw(board, half_of(width))
    };
    titled(&format!("{title} {rows}×{columns}"), picture)
}

/// A letter goes without its quotes, unless it could not be seen.
pub fn cell_text(cell: &Value) -> String {
    let text = match cell {
        Value::Char(letter) if !letter.is_whitespace() => letter.to_string(),
        _ => cell.to_string(),
    };
    clipped(&text, WIDEST_CELL)
}

/// The part of a board that is drawn.
struct Window {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Window {
    /// The widest one around `focus` in which boards of one shape fit: side by side, or else one above another.
    fn fitting(boards: &[&Board], focus: Cell, width: usize) -> Self {
        let (rows, columns) = boards[0].shape();
        let is_small = rows.max(columns) <= WHOLE_SIDE;
        if !is_small {
            let width_of_each = ((width + GAP) / boards.len()).saturating_sub(GAP);
            let side_by_side = Self::widest(boards, focus, width_of_each);
            if side_by_side.columns.len() >= FEWEST_COLUMNS.min(columns) {
                return side_by_side;
            }
        }
        Self::widest(boards, focus, width)
    }

    /// The widest one in which each board fits `width`. It has one column even if that does not fit.
    fn widest(boards: &[&Board], focus: Cell, width: usize) -> Self {
        let (rows, columns) = boards[0].shape();
        let (focus_row, focus_column) = focus;
        let row_count = if rows <= WHOLE_SIDE { rows } else { CROPPED_ROWS };
        let with_columns = |count: usize| Self {
            rows: around(focus_row, row_count, rows),
            columns: around(focus_column, count, columns),
        };
        let fits = |window: &Self| boards.iter().all(|board| window.width(board) <= width);
        (1..=columns).map(with_columns).take_while(fits).last().unwrap_or_else(|| with_columns(1))
    }

    /// The columns that the row numbers take.
    fn margin(&self) -> usize {
        digits_of_last(&self.rows)
    }

    /// The columns that one cell takes, with room for its brackets and for the number above it.
    fn cell_width(&self, board: &Board) -> usize {
        let cells = board.rows[self.rows.clone()].iter().flat_map(|row| &row[self.columns.clone()]);
        let widest_text = cells.map(|cell| text_width(&cell_text(cell))).max().unwrap_or(1);
        (widest_text + "[]".len()).max(digits_of_last(&self.columns) + 1)
    }

    fn width(&self, board: &Board) -> usize {
        self.margin() + 1 + self.columns.len() * self.cell_width(board)
    }

    /// `wrong` is sorted, and its cells are drawn in `wrong_style`.
    fn draw(&self, board: &Board, wrong_style: Style, wrong: &[Cell]) -> Block {
        let margin = self.margin();
        let cell_width = self.cell_width(board);
        let end_of = |column: usize| margin + 1 + (column - self.columns.start + 1) * cell_width;

        let mut numbers = Line::default();
        for column in self.columns.clone() {
            let number = Style::Faint.of(column.to_string()).add(Style::Plain, " ");
            numbers = numbers.join_ending_at(end_of(column), &number);
        }
        let mut block = vec![numbers];
        for row in self.rows.clone() {
            let mut line = Style::Faint.of(format!("{row:>margin$}"));
            for column in self.columns.clone() {
                let text = cell_text(&board.rows[row][column]);
                let is_wrong = wrong.binary_search(&(row, column)).is_ok();
                let cell = if is_wrong { wrong_style.of(format!("[{text}]")) } else { Style::Plain.of(text + " ") };
                line = line.join_ending_at(end_of(column), &cell);
            }
            block.push(line);
        }
        block
    }

    fn caption(&self, board: &Board, width: usize) -> Block {
        let mut lines = self.part_shown(board, width);
        // Without its quotes, a digit would pass for a number.
        let is_digit = |cell: &&Value| matches!(cell, Value::Char(letter) if letter.is_ascii_digit());
        if let Some(digit) = board.rows[self.rows.clone()].iter().flatten().find(is_digit) {
            lines.extend(wrapped(Style::Faint, &format!("characters, such as {digit}"), width));
        }
        lines
    }

    /// Empty if it is all.
    fn part_shown(&self, board: &Board, width: usize) -> Block {
        let (rows, columns) = board.shape();
        let mut parts = Vec::new();
        if self.rows.len() < rows {
            parts.push(format!("rows {}–{}", self.rows.start, self.rows.end - 1));
        }
        if self.columns.len() < columns {
            parts.push(format!("columns {}–{}", self.columns.start, self.columns.end - 1));
        }
        if parts.is_empty() {
            return Block::new();
        }
        wrapped(Style::Faint, &format!("{} of {rows}×{columns}", parts.join(", ")), width)
    }
}

fn digits_of_last(indices: &Range<usize>) -> usize {
    indices.end.saturating_sub(1).to_string().len()
}
