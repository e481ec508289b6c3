//! Functions that every rules file can call, as `helpers::NAME`. `docs/reference/rules.md` lists them for authors.
//!
//! Authors' own files depend on these, so a helper keeps its name, its results and the order of its random draws:
//! a change to any of them would change the cases that a seed gives.

mod boards;
mod draws;
mod fingerprints;
mod graphs;
mod linked_lists;
mod near_ties;
mod sequences;
#[cfg(test)]
mod tests;
mod trees;

// This crate is a module of the library that the judge builds, so its files cannot say `crate::`.
use super::{ListLike, Random, TreeLike};

pub use boards::{is_on_border, neighbours, neighbours_with_diagonals, random_path, regions};
pub use draws::check_draws;
pub use fingerprints::{colliding_counts, colliding_multisets, colliding_sequences};
pub use graphs::validate_directed_edges;
pub use linked_lists::{list_from_values, list_values};
pub use near_ties::{near_distances, near_ratios, near_sums};
pub use sequences::{random_palindrome, random_short_intervals, sort_by_kind, sort_or_shuffle};
pub use trees::{alter_tree, copy_tree, preorder_nodes};
