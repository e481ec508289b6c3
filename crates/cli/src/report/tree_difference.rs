//! Walks two binary trees in step, to find where they differ. The terminal and the page both draw from this.

use judge_model::value::Tree;
use std::collections::VecDeque;

/// Of a longer path from the root, only the end is spelled out.
const LONGEST_PATH: usize = 6;

#[derive(Clone, Copy)]
pub enum Side {
    Left = 0,
    Right = 1,
}

/// A position in one tree, which may have no node there.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    tree: &'a Tree,
    pub node: Option<usize>,
}

impl Cursor<'_> {
    pub fn value(self) -> Option<i64> {
        self.node.map(|node| self.tree.nodes[node].value)
    }

    fn child(self, side: Side) -> Self {
        let node = self.node.and_then(|node| self.tree.nodes[node].children[side as usize]);
        Self { node, ..self }
    }

    fn in_words(self) -> String {
        match self.value() {
            Some(value) => value.to_string(),
            None => "no node".into(),
        }
    }
}

/// The same position in the tree that is drawn, and in the one that it is compared with.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub own: Cursor<'a>,
    pub other: Cursor<'a>,
}

impl<'a> Place<'a> {
    pub fn roots(own: &'a Tree, other: &'a Tree) -> Self {
        Self { own: Cursor { tree: own, node: own.root() }, other: Cursor { tree: other, node: other.root() } }
    }

    pub fn child(self, side: Side) -> Self {
        Self { own: self.own.child(side), other: self.other.child(side) }
    }

    pub fn follow(self, path: &[Side]) -> Self {
        path.iter().fold(self, |place, side| place.child(*side))
    }

    pub fn swapped(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    pub fn differs(self) -> bool {
        self.own.value() != self.other.value()
    }
}

/// How a search came to a place: from which of the places that it visited, and by which side.
#[derive(Clone, Copy)]
struct Step {
    parent: usize,
    side: Side,
}

/// From the root to the highest place where the trees differ.
pub fn path_to_difference(root: Place) -> Vec<Side> {
    // A whole path for each place would cost too much in a deep tree, so each keeps only its last step.
    let mut steps_to_visited: Vec<Option<Step>> = Vec::new();
    let mut waiting = VecDeque::from([(root, None)]);
    while let Some((place, last_step)) = waiting.pop_front() {
        if place.differs() {
            return retrace(last_step, &steps_to_visited);
        }
        if place.own.node.is_some() {
            let parent = steps_to_visited.len();
            steps_to_visited.push(last_step);
            for side in [Side::Left, Side::Right] {
                waiting.push_back((place.child(side), Some(Step { parent, side })));
            }
        }
    }
    Vec::new()
}

fn retrace(mut last_step: Option<Step>, steps_to_visited: &[Option<Step>]) -> Vec<Side> {
    let mut path = Vec::new();
    while let Some(step) = last_step {
        path.push(step.side);
        last_step = steps_to_visited[step.parent];
    }
    path.reverse();
    path
}

/// As in `at root.left: expected 1, got no node`. `root` is in the expected tree.
pub fn difference_in_words(root: Place, path: &[Side]) -> String {
    let difference = root.follow(path);
    format!("at {}: expected {}, got {}", path_text(path), difference.own.in_words(), difference.other.in_words())
}

/// As in `root.left.right`.
fn path_text(path: &[Side]) -> String {
    let left_out = path.len().saturating_sub(LONGEST_PATH);
    let mut turns = String::new();
    for side in &path[left_out..] {
        turns += match side {
            Side::Left => ".left",
            Side::Right => ".right",
        };
    }
    if left_out > 0 { format!("root…{turns} (depth {})", path.len()) } else { format!("root{turns}") }
}
