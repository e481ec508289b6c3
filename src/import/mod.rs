//! Reads what people paste and save from LeetCode.

use crate::problem::Signature;

/// The canonical text of an input as LeetCode shows it.
pub fn pasted_input(signature: &Signature, text: &str) -> anyhow::Result<String> {
    Ok(signature.canonical_input(text)?)
}
