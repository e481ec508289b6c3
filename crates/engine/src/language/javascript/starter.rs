//! A signature as LeetCode's JavaScript starter.

use super::{RESERVED, node_class_name};
use judge_model::driver::plan::{Holds, NodeClass, records};
use judge_model::problem::{Class, Function, Method, Oracle, Param, Signature};
use judge_model::value::Type;

pub const UNWRITTEN: &str = "throw new Error(\"not yet implemented\");";

const NESTED_INTEGER: &str =
    "class NestedInteger { constructor(value); isInteger(); getInteger(); setInteger(value); add(item); getList(); }";

fn doc_type(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::Long | Type::Double => "number".into(),
        Type::Array(item, _) => format!("{}[]", doc_type(item)),
        Type::Linked(_) => "_Node".into(),
        _ => kind.to_string(),
    }
}

pub fn starter(signature: &Signature) -> String {
    let functions = match signature {
        Signature::Function(function) => entry_function(function),
        Signature::Class(class) => class_functions(class),
    };
    supplied_notes(&supplied(signature)) + &functions
}

/// Shows each definition in a comment.
pub fn supplied_notes(definitions: &[String]) -> String {
    let mut notes = String::new();
    for definition in definitions {
        notes += "// The judge supplies this, as LeetCode does:\n";
        notes.extend(definition.lines().map(|line| format!("// {line}\n")));
        notes += "\n";
    }
    notes
}

/// The classes of the nodes that a problem uses, each once.
pub fn node_classes(signature: &Signature) -> Vec<NodeClass> {
    let mut classes: Vec<NodeClass> = Vec::new();
    for kind in signature.types().into_iter().map(Type::base) {
        if classes.iter().all(|class| class.kind != *kind) {
            classes.extend(NodeClass::of(kind));
        }
    }
    classes
}

/// The oracle's methods, if the entry is the result of a function `solution` that takes them.
pub fn oracle_arguments(function: &Function) -> Option<&[Method]> {
    let oracle = function.oracle.as_ref().filter(|oracle| oracle.inherited && oracle.param.is_none())?;
    Some(&oracle.methods)
}

/// An outline of each class and function that the judge gives this problem's solutions.
fn supplied(signature: &Signature) -> Vec<String> {
    let mut outlines: Vec<String> = node_classes(signature).iter().map(node_outline).collect();
    if signature.uses(&Type::NestedInteger) {
        outlines.push(NESTED_INTEGER.into());
    }
    for record in records(signature) {
        let fields: Vec<&str> = record.fields.iter().map(|field| &*field.name).collect();
        outlines.push(format!("function {}({})", record.name, fields.join(", ")));
    }
    outlines.extend(signature.oracle().map(oracle_outline));
    outlines
}

fn node_outline(class: &NodeClass) -> String {
    let mut fields = Vec::new();
    for field in &class.fields {
        let default = match field.holds {
            Holds::Integer => "0",
            Holds::Boolean => "false",
            Holds::Link => "null",
            Holds::Links => "[]",
        };
        fields.push(format!("{} = {default}", field.name));
    }
    format!("function {}({})", node_class_name(class), fields.join(", "))
}

fn oracle_outline(oracle: &Oracle) -> String {
    let mut lines = Vec::new();
    for method in &oracle.methods {
        let name = match &oracle.param {
            Some(object) => format!("{object}.{}", method.name),
            None => format!("function {}", RESERVED.identifier(&method.name)),
        };
        lines.push(format!("{name}({}): {}", names(&method.params), doc_type(&method.returns)));
    }
    lines.join("\n")
}

fn entry_function(function: &Function) -> String {
    let mut returns = return_tag(&function.returns);
    if let Some(name) = &function.mutates {
        returns += &format!(" Change {name} in place.");
    }
    let Some(methods) = oracle_arguments(function) else {
        return empty_function(&variable(&function.name), &function.params, Some(returns));
    };
    let asked: Vec<String> = methods.iter().map(|method| RESERVED.identifier(&method.name)).collect();
    let inner = empty_function("return", &function.params, Some(returns));
    let indented: String = inner.lines().map(|line| format!("    {line}\n")).collect();
    format!("var solution = function({}) {{\n{indented}}};\n", asked.join(", "))
}

fn class_functions(class: &Class) -> String {
    // LeetCode gives a round trip as two free functions.
    let has_class = class.round_trip.is_none();
    let mut functions = Vec::new();
    if has_class {
        functions.push(empty_function(&variable(&class.name), &class.constructor, None));
    }
    for method in &class.methods {
        let start = if has_class {
            format!("{}.prototype.{} =", RESERVED.identifier(&class.name), method.name)
        } else {
            variable(&method.name)
        };
        functions.push(empty_function(&start, &method.params, Some(return_tag(&method.returns))));
    }
    functions.join("\n")
}

fn variable(name: &str) -> String {
    format!("var {} =", RESERVED.identifier(name))
}

fn return_tag(kind: &Type) -> String {
    format!("@return {{{}}}", doc_type(kind))
}

fn names(params: &[Param]) -> String {
    params.iter().map(|param| RESERVED.identifier(&param.name)).collect::<Vec<_>>().join(", ")
}

/// A statement of `start` and a function, under a JSDoc comment.
fn empty_function(start: &str, params: &[Param], return_tag: Option<String>) -> String {
    let mut tags = Vec::new();
    for param in params {
        tags.push(format!("@param {{{}}} {}", doc_type(&param.kind), RESERVED.identifier(&param.name)));
    }
    tags.extend(return_tag);

    let mut code = String::new();
    if !tags.is_empty() {
        code += &format!("/**\n * {}\n */\n", tags.join("\n * "));
    }
    code + &format!("{start} function({}) {{\n    {UNWRITTEN}\n}};\n", names(params))
}
