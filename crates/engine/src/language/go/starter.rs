//! A signature as Go source: LeetCode's starter, and an outline for error messages.

use super::supplied::{self, capitalised};
use crate::language::common::{ReservedWords, supplied_note};
use judge_model::driver::plan::{CallPlan, NodeClass};
use judge_model::problem::{Class, Param, Signature};
use judge_model::value::Type;

pub const CONSTRUCTOR: &str = "Constructor";

/// The keywords, the functions that Go itself calls, and what a starter uses.
pub const RESERVED: ReservedWords = ReservedWords(
    "break case chan const continue default defer else fallthrough for func go goto if import interface map package
     range return select struct switch type var init main panic this",
);

pub fn go_type(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::NodeValue => "int".into(),
        Type::Long => "int64".into(),
        Type::Double => "float64".into(),
        Type::Boolean => "bool".into(),
        Type::Character => "byte".into(),
        Type::String => "string".into(),
        Type::Void => String::new(),
        Type::Array(item, _) => format!("[]{}", go_type(item)),
        Type::Record(record) => format!("*{}", record.name),
        Type::ListNode | Type::TreeNode | Type::Linked(_) | Type::NestedInteger | Type::Oracle(_) => {
            match NodeClass::of(kind) {
                Some(class) => format!("*{}", class.name),
                None => format!("*{kind}"),
            }
        }
    }
}

/// Whether a function can change such an argument only through a pointer to it.
pub fn is_passed_by_value(kind: &Type) -> bool {
    kind.is_scalar() || *kind == Type::String
}

/// LeetCode starts a design class's methods with a capital, and leaves those of most round trips as they are.
pub fn method_name(class: &Class, name: &str) -> String {
    if class.round_trip.is_some() { RESERVED.identifier(name) } else { capitalised(name) }
}

pub fn starter(signature: &Signature) -> String {
    let signature = signature.for_solution();
    let supplied = supplied::outline(&CallPlan::new(&signature, None, &str::to_owned), &signature);
    let note = if supplied.is_empty() { String::new() } else { supplied_note("//", &supplied) };
    note + &declarations(&signature, "{\n\tpanic(\"not yet implemented\")\n}")
}

pub fn outline(signature: &Signature) -> String {
    declarations(signature, "{ … }").trim_end().into()
}

fn declarations(signature: &Signature, body: &str) -> String {
    let signature = signature.for_solution();
    let mut parts = Vec::new();
    match &signature {
        Signature::Function(function) => {
            let name = RESERVED.identifier(&function.name);
            let header = header(&name, &function.params, function.mutated(), &function.returns);
            parts.push(format!("func {header} {body}\n"));
        }
        Signature::Class(class) => {
            let name = RESERVED.identifier(&class.name);
            parts.push(format!("type {name} struct {{\n}}\n"));
            // LeetCode's Flatten Nested List Iterator is the one whose constructor gives a pointer.
            let pointer = if signature.uses(&Type::NestedInteger) { "*" } else { "" };
            let constructor = header(CONSTRUCTOR, &class.constructor, None, &Type::Void);
            parts.push(format!("func {constructor} {pointer}{name} {body}\n"));
            for method in &class.methods {
                let header = header(&method_name(class, &method.name), &method.params, None, &method.returns);
                parts.push(format!("func (this *{name}) {header} {body}\n"));
            }
        }
    }
    parts.join("\n")
}

/// `name(a int, b string) bool`
pub fn header(name: &str, params: &[Param], mutated: Option<usize>, returns: &Type) -> String {
    let mut declared = Vec::new();
    for (index, param) in params.iter().enumerate() {
        let pointer = if mutated == Some(index) && is_passed_by_value(&param.kind) { "*" } else { "" };
        declared.push(format!("{} {pointer}{}", RESERVED.identifier(&param.name), go_type(&param.kind)));
    }
    format!("{name}({}) {}", declared.join(", "), go_type(returns)).trim_end().into()
}
