//! A signature as LeetCode's Python 3 starter.

use super::DIALECT;
use crate::language::common::node_notes;
use judge_model::problem::{Param, Signature};
use judge_model::value::Type;

const LIST_NODE: &str = "class ListNode:
    def __init__(self, val=0, next=None): ...";

const TREE_NODE: &str = "class TreeNode:
    def __init__(self, val=0, left=None, right=None): ...";

fn hint(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::Long => "int".into(),
        Type::Double => "float".into(),
        Type::Boolean => "bool".into(),
        Type::Character | Type::String => "str".into(),
        Type::ListNode | Type::TreeNode => format!("Optional[{kind}]"),
        Type::Void => "None".into(),
        Type::Array(item) => format!("List[{}]", hint(item)),
    }
}

fn method(name: &str, params: &[Param], returns: &Type, note: &str) -> String {
    let declare = |param: &Param| format!(", {}: {}", DIALECT.identifier(&param.name), hint(&param.kind));
    let (name, params) = (DIALECT.identifier(name), params.iter().map(declare).collect::<String>());
    format!("    def {name}(self{params}) -> {}:\n{note}        raise NotImplementedError\n", hint(returns))
}

pub fn starter(signature: &Signature) -> String {
    let (class, methods) = match signature {
        Signature::Function(function) => {
            let note = function.mutates.as_ref().map(|name| format!("        \"\"\"Change {name} in place.\"\"\"\n"));
            ("Solution", vec![method(&function.name, &function.params, &function.returns, &note.unwrap_or_default())])
        }
        Signature::Class(class) => {
            let constructor =
                class.round_trip.is_none().then(|| method("__init__", &class.constructor, &Type::Void, ""));
            let methods = class.methods.iter().map(|each| method(&each.name, &each.params, &each.returns, ""));
            (&*class.name, constructor.into_iter().chain(methods).collect())
        }
    };
    let notes = node_notes(signature, "#", LIST_NODE, TREE_NODE);
    format!("{notes}class {}:\n{}", DIALECT.identifier(class), methods.join("\n"))
}
