//! A signature as LeetCode's JavaScript starter.

use super::RESERVED;
use crate::language::common::node_notes;
use judge_model::problem::{Class, Function, Param, Signature};
use judge_model::value::Type;

const LIST_NODE: &str = "function ListNode(val = 0, next = null)";
const TREE_NODE: &str = "function TreeNode(val = 0, left = null, right = null)";

fn doc_type(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::Long | Type::Double => "number".into(),
        Type::Array(item, _) => format!("{}[]", doc_type(item)),
        _ => kind.to_string(),
    }
}

pub fn starter(signature: &Signature) -> String {
    let notes = node_notes(signature, "//", LIST_NODE, TREE_NODE);
    let functions = match signature {
        Signature::Function(function) => entry_function(function),
        Signature::Class(class) => class_functions(class),
    };
    notes + &functions
}

fn entry_function(function: &Function) -> String {
    let mut returns = return_tag(&function.returns);
    if let Some(name) = &function.mutates {
        returns += &format!(" Change {name} in place.");
    }
    empty_function(&variable(&function.name), &function.params, Some(returns))
}

fn class_functions(class: &Class) -> String {
    // LeetCode gives a round trip as two free functions.
    let has_class = class.round_trip.is_none();
    let mut functions = Vec::new();
    if has_class {
        functions.push(empty_function(&variable(&class.name), &class.constructor, None));
    }
    for method in &class.methods {
        let target = if has_class {
            format!("{}.prototype.{}", RESERVED.identifier(&class.name), method.name)
        } else {
            variable(&method.name)
        };
        functions.push(empty_function(&target, &method.params, Some(return_tag(&method.returns))));
    }
    functions.join("\n")
}

fn variable(name: &str) -> String {
    format!("var {}", RESERVED.identifier(name))
}

fn return_tag(kind: &Type) -> String {
    format!("@return {{{}}}", doc_type(kind))
}

/// Assigns a function to `target`, under a JSDoc comment.
fn empty_function(target: &str, params: &[Param], return_tag: Option<String>) -> String {
    let mut names = Vec::new();
    let mut tags = Vec::new();
    for param in params {
        let name = RESERVED.identifier(&param.name);
        tags.push(format!("@param {{{}}} {name}", doc_type(&param.kind)));
        names.push(name);
    }
    tags.extend(return_tag);

    let mut code = String::new();
    if !tags.is_empty() {
        code += &format!("/**\n * {}\n */\n", tags.join("\n * "));
    }
    code += &format!("{target} = function({}) {{\n", names.join(", "));
    code += "    throw new Error(\"not yet implemented\");\n};\n";
    code
}
