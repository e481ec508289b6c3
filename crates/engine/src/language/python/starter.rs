//! A signature as LeetCode's Python 3 starter.

use super::RESERVED;
use crate::language::common::node_notes;
use judge_model::problem::{Class, Function, Param, Signature};
use judge_model::value::Type;

const LIST_NODE: &str = "class ListNode:
    def __init__(self, val=0, next=None): ...";

const TREE_NODE: &str = "class TreeNode:
    def __init__(self, val=0, left=None, right=None): ...";

fn type_hint(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::Long => "int".into(),
        Type::Double => "float".into(),
        Type::Boolean => "bool".into(),
        Type::Character | Type::String => "str".into(),
        Type::ListNode | Type::TreeNode => format!("Optional[{kind}]"),
        Type::Void => "None".into(),
        Type::Array(item, _) => format!("List[{}]", type_hint(item)),
        Type::Linked(_) => "Optional[Node]".into(),
        Type::NestedInteger | Type::Record(_) | Type::Oracle(_) => kind.to_string(),
    }
}

pub fn starter(signature: &Signature) -> String {
    let notes = node_notes(signature, "#", LIST_NODE, TREE_NODE);
    let class = match signature {
        Signature::Function(function) => solution_class(function),
        Signature::Class(class) => design_class(class),
    };
    notes + &class
}

fn solution_class(function: &Function) -> String {
    let docstring = match &function.mutates {
        Some(name) => format!("        \"\"\"Change {name} in place.\"\"\"\n"),
        None => String::new(),
    };
    format!("class Solution:\n{}", empty_method(&function.name, &function.params, &function.returns, &docstring))
}

fn design_class(class: &Class) -> String {
    let mut methods = Vec::new();
    if class.round_trip.is_none() {
        methods.push(empty_method("__init__", &class.constructor, &Type::Void, ""));
    }
    for method in &class.methods {
        methods.push(empty_method(&method.name, &method.params, &method.returns, ""));
    }
    format!("class {}:\n{}", RESERVED.identifier(&class.name), methods.join("\n"))
}

fn empty_method(name: &str, params: &[Param], returns: &Type, docstring: &str) -> String {
    let mut declared = vec!["self".to_owned()];
    for param in params {
        declared.push(format!("{}: {}", RESERVED.identifier(&param.name), type_hint(&param.kind)));
    }
    let header = format!("def {}({}) -> {}:", RESERVED.identifier(name), declared.join(", "), type_hint(returns));
    format!("    {header}\n{docstring}        raise NotImplementedError\n")
}
