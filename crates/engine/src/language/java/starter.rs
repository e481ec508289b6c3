//! A signature as Java source: LeetCode's starter, and an outline for error messages.

use super::{RESERVED, supplied};
use judge_model::problem::{Class, Function, Name, Param, Signature};
use judge_model::value::{Brackets, Type};

pub fn java_type(kind: &Type) -> String {
    match kind {
        Type::Integer => "int".into(),
        Type::Character => "char".into(),
        Type::String => "String".into(),
        Type::Array(item, Brackets::Square) => format!("{}[]", java_type(item)),
        Type::Array(item, Brackets::List) => format!("List<{}>", boxed_type(item)),
        Type::Linked(_) => "Node".into(),
        _ => kind.to_string(),
    }
}

pub fn boxed_type(kind: &Type) -> String {
    match kind {
        Type::Integer => "Integer".into(),
        Type::Long => "Long".into(),
        Type::Double => "Double".into(),
        Type::Boolean => "Boolean".into(),
        Type::Character => "Character".into(),
        _ => java_type(kind),
    }
}

pub fn starter(signature: &Signature) -> String {
    let mut text = String::new();
    for definition in supplied::shown_in_starter(signature) {
        text += "// The judge supplies this, as LeetCode does:\n";
        for line in definition.lines() {
            text += &format!("// {line}\n");
        }
        text += "\n";
    }
    let body = "{\n        throw new UnsupportedOperationException(\"not yet implemented\");\n    }";
    text + &class_with_bodies(signature, body)
}

pub fn outline(signature: &Signature) -> String {
    class_with_bodies(signature, "{ … }").trim_end().into()
}

fn class_with_bodies(signature: &Signature, body: &str) -> String {
    let (mut title, headers) = match signature {
        Signature::Function(Function { name, params, returns, .. }) => {
            ("Solution".into(), vec![method_header(name, params, returns)])
        }
        Signature::Class(class) => (RESERVED.identifier(&class.name), member_headers(class)),
    };
    if let Some(oracle) = signature.oracle().filter(|oracle| oracle.param.is_none()) {
        title += &format!(" extends {}", oracle.name);
    }
    let members: Vec<String> = headers.iter().map(|header| format!("    public {header} {body}\n")).collect();
    format!("class {title} {{\n{}}}\n", members.join("\n"))
}

fn member_headers(class: &Class) -> Vec<String> {
    let mut headers = Vec::new();
    if class.round_trip.is_none() {
        headers.push(name_and_params(&class.name, &class.constructor));
    }
    for method in &class.methods {
        headers.push(method_header(&method.name, &method.params, &method.returns));
    }
    headers
}

pub fn method_header(name: &Name, params: &[Param], returns: &Type) -> String {
    format!("{} {}", java_type(returns), name_and_params(name, params))
}

fn name_and_params(name: &str, params: &[Param]) -> String {
    let declare = |param: &Param| format!("{} {}", java_type(&param.kind), RESERVED.identifier(&param.name));
    format!("{}({})", RESERVED.identifier(name), Vec::from_iter(params.iter().map(declare)).join(", "))
}
