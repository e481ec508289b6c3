//! Patterns for boards: which cells are foreground, and which are background.

use super::Kind;
use judge_runtime::Random;

/// Row by row, true for the foreground; None for a kind that has no pattern.
pub fn pattern(kind: Kind, rows: usize, columns: usize, random: &mut Random) -> Option<Vec<bool>> {
    // With a margin a figure is enclosed; without one it touches the border.
    let has_margin = rows.min(columns) > 4 && random.chance(0.5);
    let margin = usize::from(has_margin);
    let area = Area { height: rows - 2 * margin, width: columns - 2 * margin };
    let is_in_figure = match kind {
        Kind::Sparse => return Some(scatter(rows * columns, 0.15, random)),
        Kind::Dense => return Some(scatter(rows * columns, 0.85, random)),
        Kind::Checker => Area::is_in_checker,
        Kind::Snake => Area::is_in_snake,
        Kind::Spiral => Area::is_in_spiral,
        _ => return None,
    };
    let mut cells = vec![false; rows * columns];
    for row in 0..area.height {
        for column in 0..area.width {
            cells[(margin + row) * columns + margin + column] = is_in_figure(area, row, column);
        }
    }
    Some(cells)
}

fn scatter(cells: usize, density: f64, random: &mut Random) -> Vec<bool> {
    (0..cells).map(|_| random.chance(density)).collect()
}

/// The part of a board within its margin.
#[derive(Clone, Copy)]
struct Area {
    height: usize,
    width: usize,
}

impl Area {
    fn is_in_checker(self, row: usize, column: usize) -> bool {
        (row + column).is_multiple_of(2)
    }

    /// Every other row, joined at the right and the left end in turn.
    fn is_in_snake(self, row: usize, column: usize) -> bool {
        match row % 4 {
            1 => column == self.width - 1,
            3 => column == 0,
            _ => true,
        }
    }

    /// Every other ring. The cell below each ring's top left corner is flipped, which joins it to the next.
    fn is_in_spiral(self, row: usize, column: usize) -> bool {
        let ring = row.min(column).min(self.height - 1 - row).min(self.width - 1 - column);
        let has_ring_inside = 2 * ring + 2 < self.height.min(self.width);
        let is_flipped = has_ring_inside && row == ring + 1 && column == ring;
        ring.is_multiple_of(2) != is_flipped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four rows leave no room for a margin, so nothing is random.
    fn picture(kind: Kind) -> Vec<String> {
        let cells = pattern(kind, 4, 5, &mut Random::new(0)).unwrap();
        cells.chunks(5).map(|row| row.iter().map(|&cell| if cell { '#' } else { '.' }).collect()).collect()
    }

    #[test]
    fn figures_look_like_their_names() {
        assert_eq!(picture(Kind::Checker), ["#.#.#", ".#.#.", "#.#.#", ".#.#."]);
        assert_eq!(picture(Kind::Snake), ["#####", "....#", "#####", "#...."]);
        assert_eq!(picture(Kind::Spiral), ["#####", "....#", "#...#", "#####"]);
    }
}
