//! Helpers for graphs that are lists of edges. An edge is `[from, to]`, and may have a weight after them.

use std::collections::BTreeSet;

/// Refuses an edge from a node to itself, and two edges with the same start and end.
/// `plural` is what the problem calls its edges, such as "flights".
pub fn validate_directed_edges(edges: &[Vec<i32>], plural: &str) -> Result<(), String> {
    let mut seen = BTreeSet::new();
    for edge in edges {
        let (from, to) = (edge[0], edge[1]);
        if from == to {
            return Err(format!("{edge:?} starts and ends at the same place"));
        }
        if !seen.insert((from, to)) {
            return Err(format!("two {plural} go from {from} to {to}"));
        }
    }
    Ok(())
}
