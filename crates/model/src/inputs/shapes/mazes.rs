//! Randomly carved mazes. There is one path between any two open cells, and it winds in every direction.

use crate::inputs::range::{listed_values, whole_range};
use crate::problem::{Domain, Scope};
use crate::value::Value;
use judge_runtime::Random;

/// The judge does not know which value is a wall, so it tries this many of them in every role.
const MOST_VALUES: usize = 3;

/// The values of a maze's cells.
pub enum Paint {
    Plain {
        path: Value,
        wall: Value,
        start: Value,
    },
    /// The path's numbers count the steps from the start, and the walls are 0 or whatever is least.
    Rising {
        least: i64,
    },
}

/// The ways to paint a maze on a board of this domain.
pub fn paints(board: &Domain, scope: &Scope) -> Vec<Paint> {
    let cell = board.part(0).part(0);
    let mut values = listed_values(cell).into_owned();
    let mut paints = Vec::new();
    if values.is_empty() && cell.kind.is_whole_number() {
        let (low, high) = whole_range(cell, scope);
        if high.abs_diff(low) < MOST_VALUES as u64 {
            values = (low..=high).map(Value::Int).collect();
        } else {
            let least = 0.clamp(low, high - 1);
            values = vec![Value::Int(least), Value::Int(high)];
            paints.push(Paint::Rising { least });
        }
    }
    if values.len() > MOST_VALUES {
        values.truncate(2);
    }
    for path in &values {
        for wall in values.iter().filter(|wall| *wall != path) {
            let start = values.iter().find(|start| *start != path && *start != wall).unwrap_or(path);
            paints.push(Paint::Plain { path: path.clone(), wall: wall.clone(), start: start.clone() });
        }
    }
    paints
}

/// A list of rows. The path joins the top left corner to the bottom right one, inside the margin if there is one.
pub fn maze(rows: usize, columns: usize, paint: &Paint, has_margin: bool, random: &mut Random) -> Value {
    let margin = usize::from(has_margin && rows.min(columns) > 2);
    let steps = carve(rows - 2 * margin, columns - 2 * margin, random);
    let cell = |row: usize, column: usize| {
        let inside = steps.get(row.wrapping_sub(margin)).and_then(|cells| cells.get(column.wrapping_sub(margin)));
        paint.cell(inside.copied().flatten())
    };
    Value::List((0..rows).map(|row| Value::List((0..columns).map(|column| cell(row, column)).collect())).collect())
}

impl Paint {
    fn cell(&self, steps: Option<usize>) -> Value {
        match (self, steps) {
            (Self::Plain { wall, .. }, None) => wall.clone(),
            (Self::Plain { start, .. }, Some(0)) => start.clone(),
            (Self::Plain { path, .. }, Some(_)) => path.clone(),
            (Self::Rising { least }, _) => Value::Int(least.saturating_add(steps.map_or(0, |steps| steps as i64 + 1))),
        }
    }
}

/// For each open cell, its steps from the top left. A depth first walk joins the cells whose row and column are even.
fn carve(rows: usize, columns: usize, random: &mut Random) -> Vec<Vec<Option<usize>>> {
    let mut steps = vec![vec![None; columns]; rows];
    if rows == 0 || columns == 0 {
        return steps;
    }
    steps[0][0] = Some(0);
    let mut trail: Vec<(usize, usize)> = vec![(0, 0)];
    while let Some(&(row, column)) = trail.last() {
        let mut rooms =
            vec![(row.wrapping_sub(2), column), (row + 2, column), (row, column.wrapping_sub(2)), (row, column + 2)];
        rooms.retain(|&(row, column)| row < rows && column < columns && steps[row][column].is_none());
        if rooms.is_empty() {
            trail.pop();
            continue;
        }
        let (next_row, next_column) = random.pick(&rooms);
        steps[row.midpoint(next_row)][column.midpoint(next_column)] = Some(2 * trail.len() - 1);
        steps[next_row][next_column] = Some(2 * trail.len());
        trail.push((next_row, next_column));
    }
    // On a side of even length the last room is one short of the corner.
    let (last_row, last_column) = ((rows - 1) / 2 * 2, (columns - 1) / 2 * 2);
    let mut distance = steps[last_row][last_column].unwrap_or(0);
    for (row, column) in [(rows - 1, last_column), (rows - 1, columns - 1)] {
        distance = *steps[row][column].get_or_insert(distance + 1);
    }
    steps
}
