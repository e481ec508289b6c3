//! A value seen as a rectangle of cells.

use super::{Compare, Value};

pub struct Board {
    pub rows: Vec<Vec<Value>>,
}

impl Board {
    /// Equally long rows of scalars or strings, or equally long strings.
    pub fn of(value: &Value) -> Option<Self> {
        let Value::List(rows) = value else { return None };
        let rows: Vec<Vec<Value>> = rows.iter().map(cells_of).collect::<Option<_>>()?;
        let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len());
        if is_rectangle { Some(Self { rows }) } else { None }
    }

    /// Rows, then columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.rows.len(), self.rows.first().map_or(0, Vec::len))
    }

    /// The row and column of each cell that differs in a board of the same shape.
    pub fn wrong_cells(&self, actual: &Self, compare: &Compare) -> Vec<(usize, usize)> {
        let mut wrong = Vec::new();
        for (row, cells) in self.rows.iter().enumerate() {
            for (column, expected) in cells.iter().enumerate() {
                if compare.difference(expected, &actual.rows[row][column]).is_some() {
                    wrong.push((row, column));
                }
            }
        }
        wrong
    }
}

/// None if `row` cannot be a row of a board.
fn cells_of(row: &Value) -> Option<Vec<Value>> {
    let is_list = |cell: &Value| matches!(cell, Value::List(_));
    match row {
        Value::Text(text) => Some(text.chars().map(Value::Char).collect()),
        Value::List(cells) if !cells.iter().any(is_list) => Some(cells.clone()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::value;

    #[test]
    fn only_a_rectangle_of_cells_is_a_board() {
        for (text, kind, shape) in [
            ("[[1,2,3],[4,5,6]]", "integer[][]", Some((2, 3))),
            (r#"["ab"]"#, "string[]", Some((1, 2))),
            ("[]", "integer[][]", Some((0, 0))),
            ("[[1],[2,3]]", "integer[][]", None),
            ("[[[1]]]", "integer[][][]", None),
            ("[1]", "integer[]", None),
        ] {
            assert_eq!(Board::of(&value(text, kind)).map(|board| board.shape()), shape, "{text}");
        }
    }

    #[test]
    fn wrong_cells_come_row_by_row() {
        let expected = Board::of(&value("[[1,2],[3,4]]", "integer[][]")).unwrap();
        let actual = Board::of(&value("[[1,0],[0,4]]", "integer[][]")).unwrap();
        assert_eq!(expected.wrong_cells(&actual, &Compare::default()), [(0, 1), (1, 0)]);
    }
}
