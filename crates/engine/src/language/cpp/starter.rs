//! A signature as C++ source: LeetCode's starter, and an outline for error messages.

use super::{RESERVED, supplied};
use judge_model::problem::{Class, Function, Param, Signature};
use judge_model::value::Type;

pub fn cpp_type(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::NodeValue => "int".into(),
        Type::Long => "long long".into(),
        Type::Boolean => "bool".into(),
        Type::Character => "char".into(),
        Type::Double | Type::String | Type::Void => kind.to_string(),
        Type::ListNode | Type::TreeNode => format!("{kind}*"),
        Type::Array(item, _) => format!("vector<{}>", cpp_type(item)),
        Type::Linked(_) => "Node*".into(),
        Type::NestedInteger | Type::Record(_) | Type::Oracle(_) => kind.to_string(),
    }
}

pub fn starter(signature: &Signature) -> String {
    let body = "{\n        throw logic_error(\"not yet implemented\");\n    }";
    supplied::notes(signature) + &class_with_bodies(signature, body)
}

pub fn outline(signature: &Signature) -> String {
    class_with_bodies(signature, "{ … }").trim_end().into()
}

fn class_with_bodies(signature: &Signature, body: &str) -> String {
    match signature {
        Signature::Function(function) => class_text("Solution", &[function_header(function)], body),
        Signature::Class(class) => class_text(&class.name, &member_headers(class), body),
    }
}

fn class_text(name: &str, headers: &[String], body: &str) -> String {
    let members: Vec<String> = headers.iter().map(|header| format!("    {header} {body}\n")).collect();
    format!("class {} {{\npublic:\n{}}};\n", RESERVED.identifier(name), members.join("\n"))
}

fn function_header(function: &Function) -> String {
    format!("{} {}", cpp_type(&function.returns), name_and_params(&function.name, &function.params, function.mutated()))
}

fn member_headers(class: &Class) -> Vec<String> {
    let mut headers = Vec::new();
    if class.round_trip.is_none() {
        headers.push(name_and_params(&class.name, &class.constructor, None));
    }
    for method in &class.methods {
        headers.push(format!("{} {}", cpp_type(&method.returns), name_and_params(&method.name, &method.params, None)));
    }
    headers
}

fn name_and_params(name: &str, params: &[Param], mutated: Option<usize>) -> String {
    let mut declared = Vec::new();
    for (index, param) in params.iter().enumerate() {
        let is_array = param.kind.item().is_some();
        let is_mutated_string = mutated == Some(index) && param.kind == Type::String;
        let is_oracle = matches!(param.kind, Type::Oracle(_));
        let reference = if is_array || is_oracle || is_mutated_string { "&" } else { "" };
        declared.push(format!("{}{reference} {}", cpp_type(&param.kind), RESERVED.identifier(&param.name)));
    }
    format!("{}({})", RESERVED.identifier(name), declared.join(", "))
}
