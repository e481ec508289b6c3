//! A value seen as a rectangle of cells.

use super::Value;

pub struct Board {
    pub rows: Vec<Vec<Value>>,
}

impl Board {
    /// Equally long rows of scalars or strings, or equally long strings.
    pub fn of(value: &Value) -> Option<Self> {
        let row = |row: &Value| match row {
            Value::Text(text) => Some(text.chars().map(Value::Char).collect()),
            Value::List(cells) if !cells.iter().any(|cell| matches!(cell, Value::List(_))) => Some(cells.clone()),
            _ => None,
        };
        let Value::List(rows) = value else { return None };
        let rows: Vec<Vec<Value>> = rows.iter().map(row).collect::<Option<_>>()?;
        rows.iter().all(|row| row.len() == rows[0].len()).then_some(Self { rows })
    }

    /// Rows, then columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.rows.len(), self.rows.first().map_or(0, Vec::len))
    }

    /// The row and column of each cell that differs in a board of the same shape.
    pub fn wrong_cells(&self, actual: &Self, compare: &super::Compare) -> Vec<(usize, usize)> {
        let (rows, columns) = self.shape();
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells
            .filter(|&(row, column)| compare.difference(&self.rows[row][column], &actual.rows[row][column]).is_some())
            .collect()
    }
}
