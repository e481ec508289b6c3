//! The part of a starter that is the same in several languages.

use judge_model::problem::Signature;
use judge_model::value::Type;

/// Shows the definition of each node type that the problem uses, in lines that start with `comment_mark`.
pub fn node_notes(signature: &Signature, comment_mark: &str, list_node: &str, tree_node: &str) -> String {
    let mut notes = String::new();
    for (kind, definition) in [(Type::ListNode, list_node), (Type::TreeNode, tree_node)] {
        if signature.uses(&kind) {
            notes += &supplied_note(comment_mark, definition);
        }
    }
    notes
}

/// Shows one definition that the judge supplies, and ends with an empty line.
pub fn supplied_note(comment_mark: &str, definition: &str) -> String {
    let mut note = format!("{comment_mark} The judge supplies this, as LeetCode does:\n");
    for line in definition.lines() {
        note += &format!("{comment_mark} {line}\n");
    }
    note + "\n"
}
