//! Draws binary trees from the top down. Only a few levels are visited, so a deep tree is no danger.

use super::layout::{Block, Line, Style, flowed, half_of, titled, width_of, wrapped};
use crate::report::tree_difference::{Place, Side, difference_in_words, path_to_difference};
use judge_model::value::{Tree, Value};

const MOST_LEVELS: usize = 6;
/// A difference deep in a tree is shown with this many of its ancestors.
const ANCESTORS: usize = 2;

/// As many levels of a tree as fit.
pub fn draw(level_order: &Value, width: usize) -> Block {
    let tree = Tree::from_level_order(level_order.items());
    // Beside itself, it has no difference to mark.
    let root = Place::roots(&tree, &tree);
    for levels in (2..=MOST_LEVELS).rev() {
        let picture = picture(root, Style::Plain, levels);
        if width_of(&picture) <= width {
            return picture;
        }
    }
    picture(root, Style::Plain, 1)
}

/// Both trees around their first difference, with the differing nodes in brackets. Each comes with its title.
pub fn diff((expected_title, expected): (&str, &Value), (actual_title, actual): (&str, &Value), width: usize) -> Block {
    let expected = Tree::from_level_order(expected.items());
    let actual = Tree::from_level_order(actual.items());
    let root = Place::roots(&expected, &actual);
    let path = path_to_difference(root);
    let pictures = |crop: Crop| {
        let top = root.follow(&path[..crop.top_depth]);
        vec![
            titled(expected_title, picture(top, Style::Good, crop.levels)),
            titled(actual_title, picture(top.swapped(), Style::Bad, crop.levels)),
        ]
    };
    let fits = |crop: Crop, room: usize| pictures(crop).iter().all(|picture| width_of(picture) <= room);
    let crop = Crop::best(path.len(), width, fits);

    let mut caption = difference_in_words(root, &path);
    if crop.top_depth > 0 {
        caption += &format!("; drawn from depth {}", crop.top_depth);
    }
    let mut block = flowed(pictures(crop), width);
    block.extend(wrapped(Style::Plain, &caption, width));
    block
}

/// The levels of two trees that are drawn, on the way to their difference.
#[derive(Clone, Copy)]
struct Crop {
    top_depth: usize,
    levels: usize,
}

impl Crop {
    /// From the root if that fits, else from just above the difference, else only the difference itself.
    /// Any crop that lets the trees stand side by side is better than one that stacks them.
    fn best(difference_depth: usize, width: usize, fits: impl Fn(Self, usize) -> bool) -> Self {
        for room in [half_of(width), width] {
            for top_depth in [0, difference_depth.saturating_sub(ANCESTORS)] {
                let fewest_levels = difference_depth - top_depth + 1;
                for levels in (fewest_levels..=MOST_LEVELS).rev() {
                    let crop = Self { top_depth, levels };
                    if fits(crop, room) {
                        return crop;
                    }
                }
            }
        }
        Self { top_depth: difference_depth, levels: 1 }
    }
}

fn picture(top: Place, difference_style: Style, levels: usize) -> Block {
    let mut canvas = Canvas { difference_style, levels, rows: Block::new(), next_column: 0 };
    canvas.draw_subtree(top, 0);
    canvas.rows
}

struct Canvas {
    difference_style: Style,
    levels: usize,
    /// A row of nodes, then a row of branches, in turn.
    rows: Block,
    /// Nodes are placed from left to right, each in columns of its own.
    next_column: usize,
}

impl Canvas {
    /// Gives the column of the middle of the subtree's top, unless there is nothing to draw.
    fn draw_subtree(&mut self, place: Place, level: usize) -> Option<usize> {
        let label = self.label(place, level)?;
        let left = self.draw_child(place, Side::Left, level);
        let start = self.next_column;
        let middle = start + label.width / 2;
        self.next_column += label.width + 1;
        self.put(2 * level, start, &label);
        let right = self.draw_child(place, Side::Right, level);
        if let Some(branches) = branches(left, middle, right) {
            self.put(2 * level + 1, left.unwrap_or(middle), &Style::Faint.of(branches));
        }
        Some(middle)
    }

    fn draw_child(&mut self, parent: Place, side: Side, parent_level: usize) -> Option<usize> {
        if parent.own.node.is_none() || parent_level == self.levels {
            return None;
        }
        self.draw_subtree(parent.child(side), parent_level + 1)
    }

    fn label(&self, place: Place, level: usize) -> Option<Line> {
        let is_cut_off = level == self.levels;
        match place.own.value() {
            Some(_) if is_cut_off => Some(Style::Faint.of("…")),
            Some(value) if place.differs() => Some(self.difference_style.of(format!("[{value}]"))),
            Some(value) => Some(Style::Plain.of(value.to_string())),
            None if place.differs() && !is_cut_off => Some(self.difference_style.of("[null]")),
            None => None,
        }
    }

    fn put(&mut self, row: usize, column: usize, text: &Line) {
        if self.rows.len() <= row {
            self.rows.resize(row + 1, Line::default());
        }
        self.rows[row] = std::mem::take(&mut self.rows[row]).pad(column).join(text);
    }
}

/// The lines from a node to its children, given their columns.
fn branches(left: Option<usize>, middle: usize, right: Option<usize>) -> Option<String> {
    let stroke = |from: usize, to: usize| "─".repeat(to - from - 1);
    match (left, right) {
        (Some(left), Some(right)) => Some(format!("┌{}┴{}┐", stroke(left, middle), stroke(middle, right))),
        (Some(left), None) => Some(format!("┌{}┘", stroke(left, middle))),
        (None, Some(right)) => Some(format!("└{}┐", stroke(middle, right))),
        (None, None) => None,
    }
}
