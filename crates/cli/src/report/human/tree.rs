//! Draws binary trees from the top down. Only a few levels are visited, so a deep tree is no danger.

use super::layout::{Block, GAP, Line, Style, flowed, titled, width_of, wrapped};
use judge_model::value::{Tree, Value};
use std::collections::VecDeque;

const MOST_LEVELS: usize = 6;
/// A difference deep in a tree is shown with this many of its ancestors.
const ANCESTORS: usize = 2;
/// A longer way from the root is told by its end.
const LONGEST_WAY: usize = 6;

/// One place in two trees, either of which may have no node there.
type Place = [Option<usize>; 2];

/// Draws the first of two trees, and marks where the second differs.
struct Canvas<'a> {
    trees: [&'a Tree; 2],
    style: Style,
    levels: usize,
    /// A row of nodes, then a row of branches, in turn.
    rows: Block,
    /// Nodes are placed from left to right, each in columns of its own.
    next_column: usize,
}

fn values(trees: [&Tree; 2], place: Place) -> [Option<i64>; 2] {
    [0, 1].map(|which| place[which].map(|node| trees[which].nodes[node].value))
}

fn below(trees: [&Tree; 2], place: Place, side: usize) -> Place {
    [0, 1].map(|which| trees[which].nodes[place[which]?].children[side])
}

impl Canvas<'_> {
    /// Draws a subtree, and gives the column of its top's middle.
    fn subtree(&mut self, place: Place, level: usize) -> Option<usize> {
        let label = match values(self.trees, place) {
            [None, None] => return None,
            _ if level == self.levels => place[0].map(|_| Style::Faint.of("…"))?,
            [None, _] => self.style.of("[null]"),
            [Some(own), other] if other != Some(own) => self.style.of(format!("[{own}]")),
            [Some(own), _] => Style::Plain.of(own.to_string()),
        };
        let goes_on = place[0].is_some() && level < self.levels;
        let child = |canvas: &mut Self, side| {
            goes_on.then(|| canvas.subtree(below(canvas.trees, place, side), level + 1)).flatten()
        };
        let left = child(self, 0);
        let (start, middle) = (self.next_column, self.next_column + label.width / 2);
        self.next_column += label.width + 1;
        self.put(2 * level, start, &label);
        let right = child(self, 1);
        let stroke = |from: usize, to: usize| "─".repeat(to - from - 1);
        let branches = match (left, right) {
            (Some(left), Some(right)) => format!("┌{}┴{}┐", stroke(left, middle), stroke(middle, right)),
            (Some(left), None) => format!("┌{}┘", stroke(left, middle)),
            (None, Some(right)) => format!("└{}┐", stroke(middle, right)),
            (None, None) => return Some(middle),
        };
        self.put(2 * level + 1, left.unwrap_or(middle), &Style::Faint.of(branches));
        Some(middle)
    }

    fn put(&mut self, row: usize, column: usize, text: &Line) {
        self.rows.resize(self.rows.len().max(row + 1), Line::default());
        self.rows[row] = std::mem::take(&mut self.rows[row]).pad(column).join(text);
    }
}

fn picture(trees: [&Tree; 2], top: Place, style: Style, levels: usize) -> Block {
    let mut canvas = Canvas { trees, style, levels, rows: Vec::new(), next_column: 0 };
    canvas.subtree(top, 0);
    canvas.rows
}

/// As many levels of a tree as fit.
pub fn draw(level_order: &Value, width: usize) -> Block {
    let tree = Tree::from_level_order(level_order.items());
    let at = |levels| picture([&tree; 2], [tree.root(); 2], Style::Plain, levels);
    (2..=MOST_LEVELS).rev().map(at).find(|picture| width_of(picture) <= width).unwrap_or_else(|| at(1))
}

/// The turns from the root to the highest place where the trees differ: 0 for left, 1 for right.
fn way_to_difference(trees: [&Tree; 2]) -> Vec<usize> {
    // Each visited place, as the index of the one above it and the turn from there.
    let mut turns: Vec<Option<(usize, usize)>> = Vec::new();
    let mut waiting = VecDeque::from([(trees.map(Tree::root), None)]);
    while let Some((place, turn)) = waiting.pop_front() {
        let [wanted, given] = values(trees, place);
        if wanted != given {
            let mut way = Vec::from_iter(std::iter::successors(turn, |&(above, _)| turns[above]).map(|(_, side)| side));
            way.reverse();
            return way;
        }
        if wanted.is_some() {
            waiting.extend([0, 1].map(|side| (below(trees, place, side), Some((turns.len(), side)))));
            turns.push(turn);
        }
    }
    Vec::new()
}

fn name_way(way: &[usize]) -> String {
    let end = &way[way.len().saturating_sub(LONGEST_WAY)..];
    let turns: String = end.iter().map(|&side| [".left", ".right"][side]).collect();
    if end.len() < way.len() { format!("root…{turns} (depth {})", way.len()) } else { format!("root{turns}") }
}

/// Both trees around their first difference, with the differing nodes in brackets.
pub fn diff(titles: [&str; 2], level_orders: [&Value; 2], width: usize) -> Block {
    let [expected, actual] = level_orders.map(|value| Tree::from_level_order(value.items()));
    let trees = [&expected, &actual];
    let way = way_to_difference(trees);
    let follow = |way: &[usize]| way.iter().fold(trees.map(Tree::root), |place, &side| below(trees, place, side));
    let pictures = |(skipped, levels): (usize, usize)| {
        let [own, other] = follow(&way[..skipped]);
        let both = [
            titled(titles[0], picture(trees, [own, other], Style::Good, levels)),
            titled(titles[1], picture([&actual, &expected], [other, own], Style::Bad, levels)),
        ];
        (skipped, both)
    };
    // From the root if that fits, else from just above the difference, else from the difference itself.
    let near = way.len().saturating_sub(ANCESTORS);
    let tries = [0, near]
        .into_iter()
        .flat_map(|skipped| (way.len() - skipped + 1..=MOST_LEVELS).rev().map(move |levels| (skipped, levels)));
    let fitting = |room: usize| {
        tries.clone().map(pictures).find(|(_, both)| both.iter().all(|picture| width_of(picture) <= room))
    };
    let (skipped, both) =
        fitting(width.saturating_sub(GAP) / 2).or_else(|| fitting(width)).unwrap_or_else(|| pictures((way.len(), 1)));
    let [wanted, given] =
        values(trees, follow(&way)).map(|node| node.map_or("no node".into(), |value| value.to_string()));
    let mut caption = format!("at {}: expected {wanted}, got {given}", name_way(&way));
    if skipped > 0 {
        caption += &format!("; drawn from depth {skipped}");
    }
    [flowed(both.into(), width), wrapped(Style::Plain, &caption, width)].concat()
}
