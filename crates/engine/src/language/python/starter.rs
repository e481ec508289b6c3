//! A signature as LeetCode's Python 3 starter.

use super::RESERVED;
use crate::language::common::{node_notes, supplied_note};
use judge_model::driver::plan::records;
use judge_model::problem::{Class, Function, Oracle, Param, Signature};
use judge_model::value::{Linked, Record, Type};

const LIST_NODE: &str = "class ListNode:
    def __init__(self, val=0, next=None): ...";

const TREE_NODE: &str = "class TreeNode:
    def __init__(self, val=0, left=None, right=None): ...";

const NESTED_INTEGER: &str = "class NestedInteger:
    def __init__(self, value: Optional[int] = None): ...  # An empty list, unless it is given a value.
    def isInteger(self) -> bool: ...
    def getInteger(self) -> int: ...
    def getList(self) -> List[NestedInteger]: ...
    def setInteger(self, value: int) -> None: ...
    def add(self, elem: NestedInteger) -> None: ...";

fn node_class(linked: Linked) -> String {
    let params = match linked {
        Linked::RandomList => "val, next=None, random=None",
        Linked::Graph => "val=0, neighbors=None",
        Linked::NextTree => "val=0, left=None, right=None, next=None",
        Linked::NaryTree => "val=None, children=None",
        Linked::QuadTree => "val, isLeaf, topLeft=None, topRight=None, bottomLeft=None, bottomRight=None",
    };
    format!("class Node:\n    def __init__(self, {params}): ...")
}

fn record_class(record: &Record) -> String {
    let mut params = String::new();
    for field in &record.fields {
        params += &format!(", {}: {} = None", RESERVED.identifier(&field.name), type_hint(&field.kind));
    }
    format!("class {}:\n    def __init__(self{params}): ...", record.name)
}

fn oracle_interface(oracle: &Oracle) -> String {
    let is_object = oracle.param.is_some();
    let mut lines = Vec::new();
    if is_object {
        lines.push(format!("class {}:", oracle.name));
    }
    for method in &oracle.methods {
        let header = header(&method.name, is_object, &method.params, &method.returns);
        lines.push(format!("{}{header} ...", if is_object { "    " } else { "" }));
    }
    lines.join("\n")
}

/// All that the problem needs of the judge, besides `ListNode` and `TreeNode`.
fn supplied_definitions(signature: &Signature) -> Vec<String> {
    let mut definitions = Vec::new();
    if let Some(Type::Linked(linked)) = signature.traced_type() {
        definitions.push(node_class(linked));
    }
    if signature.uses(&Type::NestedInteger) {
        definitions.push(NESTED_INTEGER.into());
    }
    definitions.extend(records(signature).iter().map(record_class));
    definitions.extend(signature.oracle().map(oracle_interface));
    definitions
}

fn type_hint(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::NodeValue | Type::Long => "int".into(),
        Type::Double => "float".into(),
        Type::Boolean => "bool".into(),
        Type::Character | Type::String => "str".into(),
        Type::ListNode | Type::TreeNode => format!("Optional[{kind}]"),
        Type::Void => "None".into(),
        Type::Array(item, _) => format!("List[{}]", type_hint(item)),
        Type::Linked(_) => "Optional['Node']".into(),
        Type::NestedInteger => kind.to_string(),
        Type::Record(record) => record.name.clone(),
        Type::Oracle(name) => format!("'{name}'"),
    }
}

pub fn starter(signature: &Signature) -> String {
    let mut notes = node_notes(signature, "#", LIST_NODE, TREE_NODE);
    for definition in supplied_definitions(signature) {
        notes += &supplied_note("#", &definition);
    }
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
    format!("    {}\n{docstring}        raise NotImplementedError\n", header(name, true, params, returns))
}

fn header(name: &str, is_method: bool, params: &[Param], returns: &Type) -> String {
    let mut declared = if is_method { vec!["self".to_owned()] } else { Vec::new() };
    for param in params {
        declared.push(format!("{}: {}", RESERVED.identifier(&param.name), type_hint(&param.kind)));
    }
    format!("def {}({}) -> {}:", RESERVED.identifier(name), declared.join(", "), type_hint(returns))
}
