//! A signature as LeetCode's JavaScript starter.

use super::DIALECT;
use crate::language::common::node_notes;
use judge_model::problem::{Param, Signature};
use judge_model::value::Type;

const LIST_NODE: &str = "function ListNode(val = 0, next = null)";
const TREE_NODE: &str = "function TreeNode(val = 0, left = null, right = null)";

fn hint(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::Long | Type::Double => "number".into(),
        Type::Array(item) => format!("{}[]", hint(item)),
        _ => kind.to_string(),
    }
}

/// `returns` is the rest of the `@return` line. A constructor has none.
fn function(target: &str, params: &[Param], returns: Option<String>) -> String {
    let names = Vec::from_iter(params.iter().map(|param| DIALECT.identifier(&param.name)));
    let tags = params.iter().zip(&names).map(|(param, name)| format!(" * @param {{{}}} {name}\n", hint(&param.kind)));
    let tags: String = tags.chain(returns.map(|returns| format!(" * @return {returns}\n"))).collect();
    let comment = if tags.is_empty() { tags } else { format!("/**\n{tags} */\n") };
    format!(
        "{comment}{target} = function({}) {{\n    throw new Error(\"not yet implemented\");\n}};\n",
        names.join(", ")
    )
}

pub fn starter(signature: &Signature) -> String {
    let variable = |name: &str| format!("var {}", DIALECT.identifier(name));
    let result = |kind: &Type| format!("{{{}}}", hint(kind));
    let functions = match signature {
        Signature::Function(entry) => {
            let note = entry.mutates.as_ref().map(|name| format!(" Change {name} in place.")).unwrap_or_default();
            vec![function(&variable(&entry.name), &entry.params, Some(result(&entry.returns) + &note))]
        }
        Signature::Class(class) => {
            // LeetCode gives a round trip as two free functions.
            let constructor =
                class.round_trip.is_none().then(|| function(&variable(&class.name), &class.constructor, None));
            let target = |name: &str| match class.round_trip {
                Some(_) => variable(name),
                None => format!("{}.prototype.{name}", DIALECT.identifier(&class.name)),
            };
            let methods = class
                .methods
                .iter()
                .map(|each| function(&target(&each.name), &each.params, Some(result(&each.returns))));
            constructor.into_iter().chain(methods).collect()
        }
    };
    node_notes(signature, "//", LIST_NODE, TREE_NODE) + &functions.join("\n")
}
