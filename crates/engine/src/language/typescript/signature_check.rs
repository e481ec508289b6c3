//! Types for the end of a solution, which compile only if its entry takes the problem's arguments.
//!
//! They are lenient, as LeetCode is. Parameters are compared as those of methods, so `[number, number][]` does for
//! `number[][]`. Results are not compared at all: the judge looks at the value that is returned.

use super::adapt::Adapter;
use judge_model::driver::plan::{Call, CallPlan, Entry};
use judge_model::value::Type;

/// Also exposes the entry to the driver.
pub fn signature_check(plan: &CallPlan, adapter: &mut Adapter) -> String {
    let (constructor, calls) = match &plan.entry {
        Entry::Function(function) => (None, std::slice::from_ref(&function.call)),
        Entry::Class(class) => (Some(&class.constructor), &class.methods[..]),
    };
    // An unrelated `Solution` may lie beside a function that is the entry.
    let is_free_function = constructor.is_none() && adapter.declares(&calls[0].defined_as);
    let checks = match &plan.owner {
        Some(owner) if !is_free_function => class_check(owner, constructor, calls, adapter),
        // The form of 278, in which `solution` takes the oracle and returns the entry.
        _ if plan.oracle.is_some() && adapter.declares("solution") => {
            format!("type $Check = typeof {};\n", adapter.expose("solution"))
        }
        _ => calls.iter().map(|call| function_check(call, adapter)).collect(),
    };
    format!("type $Fits<Due, Own extends Due> = Own;\n{checks}")
}

fn function_check(call: &Call, adapter: &mut Adapter) -> String {
    let name = &call.defined_as;
    let due = format!("{{ method({}): unknown }}[\"method\"]", parameters(call));
    format!("type $Check_{name} = $Fits<{due}, typeof {}>;\n", adapter.expose(name))
}

fn class_check(owner: &str, constructor: Option<&Call>, methods: &[Call], adapter: &mut Adapter) -> String {
    let path = adapter.expose(owner);
    // To `tsc`, a function with a prototype is no class.
    if !adapter.declares_class(owner) {
        return format!("type $Check = typeof {path};\n");
    }
    let mut members = format!("constructor({});", constructor.map(parameters).unwrap_or_default());
    for method in methods {
        // A reserved word, such as `delete`, can name a method.
        let name = if adapter.mentions(&method.defined_as) { &method.defined_as } else { &*method.name };
        members += &format!(" {name}({}): unknown;", parameters(method));
    }
    format!("declare class $Due {{ {members} }}\ntype $Check = $Fits<typeof $Due, typeof {path}>;\n")
}

fn parameters(call: &Call) -> String {
    let mut parameters = Vec::new();
    for (index, argument) in call.arguments.iter().enumerate() {
        parameters.push(format!("argument{index}: {}", loose_type(&argument.kind)));
    }
    parameters.join(", ")
}

/// The file may have classes of its own under the judge's names, so none of those is named.
fn loose_type(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::Double => "number".into(),
        Type::Long => "(number | bigint)".into(),
        Type::Boolean => "boolean".into(),
        Type::Character | Type::String => "string".into(),
        Type::Array(item, _) if item.base().is_scalar() || *item.base() == Type::String => {
            format!("{}[]", loose_type(item))
        }
        Type::Array(..) => "any[]".into(),
        _ if kind.is_node() => "{ val: any }".into(),
        _ => "any".into(),
    }
}
