//! Patterns for boards: which cells are figure, and which are ground.

use judge_runtime::Random;

/// Row by row; None for a kind that has no pattern.
pub fn pattern(kind: &str, rows: usize, columns: usize, random: &mut Random) -> Option<Vec<bool>> {
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    // With a margin the figure is enclosed; without one it touches the border.
    let margin = usize::from(rows.min(columns) > 4 && random.chance(0.5));
    let (height, width) = (rows - 2 * margin, columns - 2 * margin);
    let inside = |shape: &dyn Fn(usize, usize) -> bool| {
        let at = |(row, column): (usize, usize)| {
            let (row, column) = (row.wrapping_sub(margin), column.wrapping_sub(margin));
            row < height && column < width && shape(row, column)
        };
        cells.clone().map(at).collect()
    };
    Some(match kind {
        "sparse" => cells.map(|_| random.chance(0.15)).collect(),
        "dense" => cells.map(|_| random.chance(0.85)).collect(),
        "checker" => inside(&|row, column| (row + column) % 2 == 0),
        "snake" => inside(&|row, column| row % 2 == 0 || column == if row % 4 == 1 { width - 1 } else { 0 }),
        "spiral" => inside(&|row, column| {
            // Concentric rings, each opened below its top left corner to join the next.
            let ring = row.min(column).min(height - 1 - row).min(width - 1 - column);
            (ring % 2 == 0) != (row == ring + 1 && column == ring && 2 * ring + 2 < height.min(width))
        }),
        _ => return None,
    })
}
