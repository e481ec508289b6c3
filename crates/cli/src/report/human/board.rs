//! Draws boards with row and column numbers, cropped around the first wrong cell.

use super::layout::{Block, GAP, Line, Style, around, clipped, flowed, titled, wrapped};
use judge_model::value::{Board, Compare, Value};
use std::ops::Range;

/// A board with no longer side is shown whole, even if the pictures must then be stacked.
const WHOLE_SIDE: usize = 12;
const CROPPED_ROWS: usize = 9;
/// With fewer columns a cell loses its surroundings, so the pictures are stacked instead.
const FEWEST_COLUMNS: usize = 5;
const WIDEST_CELL: usize = 24;

type Cell = (usize, usize);

/// The part of a board that is drawn.
struct Window {
    rows: Range<usize>,
    columns: Range<usize>,
}

/// A board, and how its wrong cells stand out.
struct Picture<'a> {
    title: &'a str,
    board: &'a Board,
    style: Style,
}

fn label(cell: &Value) -> String {
    match cell {
        Value::Char(letter) if !letter.is_whitespace() => clipped(&letter.to_string(), WIDEST_CELL),
        _ => clipped(&cell.to_string(), WIDEST_CELL),
    }
}

impl Window {
    /// The widest one around `focus` in which the pictures fit: side by side, or else one above another.
    fn fitting(pictures: &[Picture], focus: Cell, width: usize) -> Self {
        let (rows, columns) = pictures[0].board.shape();
        let is_small = rows.max(columns) <= WHOLE_SIDE;
        let rows = around(focus.0, if rows <= WHOLE_SIDE { rows } else { CROPPED_ROWS }, rows);
        let window = |count: usize| Self { rows: rows.clone(), columns: around(focus.1, count, columns) };
        let widest = |room: usize| {
            let fits = |&count: &usize| pictures.iter().all(|picture| window(count).width(picture.board) <= room);
            (1..=columns).take_while(fits).last().unwrap_or(1)
        };
        let beside = widest(((width + GAP) / pictures.len()).saturating_sub(GAP));
        window(if is_small || beside < FEWEST_COLUMNS.min(columns) { widest(width) } else { beside })
    }

    fn margin(&self) -> usize {
        self.rows.end.saturating_sub(1).to_string().len()
    }

    /// The columns that one cell takes, with room for its brackets.
    fn pitch(&self, board: &Board) -> usize {
        let cells = board.rows[self.rows.clone()].iter().flat_map(|row| &row[self.columns.clone()]);
        let widest = cells.map(|cell| Style::Plain.of(label(cell)).width).max().unwrap_or(1);
        (widest + 2).max(self.columns.end.saturating_sub(1).to_string().len() + 1)
    }

    fn width(&self, board: &Board) -> usize {
        self.margin() + 1 + self.columns.len() * self.pitch(board)
    }

    fn draw(&self, board: &Board, style: Style, wrong: &[Cell]) -> Block {
        let (margin, pitch) = (self.margin(), self.pitch(board));
        let across = |start: Line, cell: &dyn Fn(usize) -> Line| {
            let end = |column: usize| margin + 1 + (column + 1 - self.columns.start) * pitch;
            self.columns.clone().fold(start, |line, column| line.join_ending_at(end(column), &cell(column)))
        };
        let numbers = across(Line::default(), &|column| Style::Faint.of(column.to_string()).add(Style::Plain, " "));
        let rows = self.rows.clone().map(|row| {
            across(Style::Faint.of(format!("{row:>margin$}")), &|column| {
                let text = label(&board.rows[row][column]);
                match wrong.binary_search(&(row, column)) {
                    Ok(_) => style.of(format!("[{text}]")),
                    Err(_) => Style::Plain.of(text + " "),
                }
            })
        });
        std::iter::once(numbers).chain(rows).collect()
    }

    /// Says what part is shown, unless it is all.
    fn caption(&self, board: &Board, width: usize) -> Block {
        let (rows, columns) = board.shape();
        let part = |name: &str, shown: &Range<usize>, all: usize| {
            (shown.len() < all).then(|| format!("{name} {}–{}", shown.start, shown.end - 1))
        };
        let parts = [part("rows", &self.rows, rows), part("columns", &self.columns, columns)];
        let parts = Vec::from_iter(parts.into_iter().flatten()).join(", ");
        if parts.is_empty() {
            Vec::new()
        } else {
            wrapped(Style::Faint, &format!("{parts} of {rows}×{columns}"), width)
        }
    }
}

/// A board that has cells, from its top left corner.
pub fn draw(board: &Board, width: usize) -> Block {
    let window = Window::fitting(&[Picture { title: "", board, style: Style::Plain }], (0, 0), width);
    window.draw(board, Style::Plain, &[]).into_iter().chain(window.caption(board, width)).collect()
}

/// Boards of one shape, the inputs first, with the wrong cells in brackets.
pub fn diff(inputs: &[(&str, Board)], [expected, actual]: [&Board; 2], compare: &Compare, width: usize) -> Block {
    let wrong = expected.wrong_cells(actual, compare);
    let inputs = inputs.iter().map(|(title, board)| Picture { title, board, style: Style::Strong });
    let answers = [
        Picture { title: "expected", board: expected, style: Style::Good },
        Picture { title: "actual", board: actual, style: Style::Bad },
    ];
    let pictures: Vec<Picture> = inputs.chain(answers).collect();
    let window = Window::fitting(&pictures, wrong.first().copied().unwrap_or_default(), width);
    let drawn = |picture: &Picture| titled(picture.title, window.draw(picture.board, picture.style, &wrong));
    flowed(pictures.iter().map(drawn).collect(), width).into_iter().chain(window.caption(expected, width)).collect()
}

/// Two boards of different shapes, each under its shape.
pub fn shapes(boards: [&Board; 2], width: usize) -> Block {
    let picture = |(title, board): (&str, &Board)| {
        let (rows, columns) = board.shape();
        let empty = Value::List(vec![Value::List(Vec::new()); rows]);
        let cells = match columns {
            0 => vec![Style::Plain.of(clipped(&empty.to_string(), width))],
            _ if columns <= WHOLE_SIDE => draw(board, width),
            _ => draw(board, width.saturating_sub(GAP) / 2),
        };
        titled(&format!("{title} {rows}×{columns}"), cells)
    };
    flowed(["expected", "actual"].into_iter().zip(boards).map(picture).collect(), width)
}
