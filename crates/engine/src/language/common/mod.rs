//! What the languages other than Rust have in common.

mod entry;
mod installed;
mod script;
mod tokens;

pub use entry::{Dialect, Spelling, name_keys};
pub use installed::Installed;
pub use script::Script;
pub use tokens::{Syntax, functions_with_bodies, is_word, named_after, tokens};

/// The fields of the judge's node types, as comments for the top of a starter.
pub fn node_notes(signature: &judge_model::problem::Signature, comment: &str, list: &str, tree: &str) -> String {
    use judge_model::value::Type;
    let used = [(Type::ListNode, list), (Type::TreeNode, tree)].into_iter().filter(|(kind, _)| signature.uses(kind));
    let note = |(_, definition): (Type, &str)| {
        let lines = ["The judge supplies this, as LeetCode does:"].into_iter().chain(definition.lines());
        lines.map(|line| format!("{comment} {line}\n")).collect::<String>() + "\n"
    };
    used.map(note).collect()
}
