//! Boards: their shapes, and their cells.

use super::lists::list_or_string;
use super::patterns::pattern;
use super::{Generator, Kind, Scale};
use crate::inputs::range::{Lengths, UNDECLARED_INNER_LENGTHS};
use crate::problem::{Domain, Scope};
use crate::value::Value;

/// A cell may have only one legal value, so the search for a second must end.
const TRIES_FOR_ANOTHER_VALUE: usize = 20;

/// A rectangle whose cells are scalars of one domain. Any other is drawn as a list of lists.
pub fn is_board(domain: &Domain) -> bool {
    let row = domain.part(0);
    let cell = row.part(0);
    domain.rectangle && !row.tuple && cell.is_scalar()
}

impl Generator<'_> {
    /// Rows, then columns.
    pub(super) fn board_shape(&mut self, domain: &Domain, scope: &Scope, budget: usize) -> (usize, usize) {
        let heights = Lengths::of(&domain.length, scope).unwrap_or(UNDECLARED_INNER_LENGTHS);
        let widths = Lengths::of(&domain.part(0).length, scope).unwrap_or(UNDECLARED_INNER_LENGTHS);
        let cells = match self.scale {
            Scale::UpTo(size) => budget.min(3 * size),
            Scale::Exactly(size) => budget.min(size),
            Scale::Largest => budget,
        };
        let (height, width) = if domain.square {
            let side = self.length_towards(cells.isqrt(), heights);
            (side, side)
        } else {
            let height = self.board_height(cells, heights, widths);
            (height, self.board_width(cells, height, widths))
        };
        let fewest_cells = Lengths::of(&domain.total, scope).map_or(0, |total| total.least);
        let least_width = fewest_cells.div_ceil(height.max(1));
        (height, width.max(least_width))
    }

    fn board_height(&mut self, cells: usize, heights: Lengths, widths: Lengths) -> usize {
        match self.kind {
            Kind::Wide => heights.clamp(self.short_side()),
            Kind::Tall => self.length_towards(cells / widths.least.max(2), heights),
            _ => self.length_towards(cells.isqrt(), heights),
        }
    }

    fn board_width(&mut self, cells: usize, height: usize, widths: Lengths) -> usize {
        let cells_per_row = cells / height.max(1);
        match (self.kind, self.scale) {
            (Kind::Tall, _) => widths.clamp(self.short_side().min(cells_per_row)),
            (Kind::Wide, _) | (_, Scale::Exactly(_) | Scale::Largest) => self.length_towards(cells_per_row, widths),
            (_, Scale::UpTo(_)) => self.length_towards(cells.isqrt(), widths),
        }
    }

    fn short_side(&mut self) -> usize {
        1 + self.random.below(3)
    }

    pub(super) fn board(&mut self, domain: &Domain, scope: &Scope, rows: usize, columns: usize) -> Value {
        let row_domain = domain.part(0);
        let mut cells = self.cells(row_domain.part(0), scope, rows, columns);
        self.sort_for_kind(&mut cells);

        let mut cells = cells.into_iter();
        let mut board = Vec::with_capacity(rows);
        for _ in 0..rows {
            let mut row: Vec<Value> = cells.by_ref().take(columns).collect();
            if row_domain.sorted {
                row.sort_by(Value::order);
            }
            board.push(list_or_string(row_domain, row));
        }
        Value::List(board)
    }

    /// Row by row.
    fn cells(&mut self, cell: &Domain, scope: &Scope, rows: usize, columns: usize) -> Vec<Value> {
        if let Some(pattern) = pattern(self.kind, rows, columns, self.random) {
            return self.paint(&pattern, cell, scope);
        }
        if self.kind == Kind::Constant {
            return vec![self.scalar(cell, scope); rows * columns];
        }
        (0..rows * columns).map(|_| self.scalar(cell, scope)).collect()
    }

    /// The background has one value. A figure has one other, and scattered cells have any other.
    fn paint(&mut self, pattern: &[bool], cell: &Domain, scope: &Scope) -> Vec<Value> {
        let background = self.scalar(cell, scope);
        let foreground = self.scalar_other_than(&background, cell, scope);
        let is_scattered = matches!(self.kind, Kind::Sparse | Kind::Dense);
        let mut cells = Vec::with_capacity(pattern.len());
        for &is_foreground in pattern {
            let value = if !is_foreground {
                background.clone()
            } else if is_scattered {
                self.scalar_other_than(&background, cell, scope)
            } else {
                foreground.clone()
            };
            cells.push(value);
        }
        cells
    }

    fn scalar_other_than(&mut self, unwanted: &Value, domain: &Domain, scope: &Scope) -> Value {
        for _ in 0..TRIES_FOR_ANOTHER_VALUE {
            let value = self.scalar(domain, scope);
            if value != *unwanted {
                return value;
            }
        }
        unwanted.clone()
    }
}
