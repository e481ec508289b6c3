//! A signature as LeetCode's TypeScript starter.

use super::declarations::{for_problem, heading, parameters, type_name};
use crate::language::javascript::{RESERVED, UNWRITTEN, oracle_arguments, supplied_notes};
use judge_model::problem::{Class, Function, Param, Signature};
use judge_model::value::Type;

pub fn starter(signature: &Signature) -> String {
    supplied_notes(&for_problem(signature)) + &entry(signature)
}

/// The starter without its notes.
pub fn entry(signature: &Signature) -> String {
    match signature {
        Signature::Function(function) => entry_function(function),
        // LeetCode gives a round trip as two free functions.
        Signature::Class(class) if class.round_trip.is_some() => {
            let functions = class.methods.iter().map(|method| function(&method.name, &method.params, &method.returns));
            functions.collect::<Vec<_>>().join("\n")
        }
        Signature::Class(class) => design_class(class),
    }
}

fn entry_function(entry: &Function) -> String {
    let note = match &entry.mutates {
        Some(name) => format!("/** Change {name} in place. */\n"),
        None => String::new(),
    };
    let Some(methods) = oracle_arguments(entry) else {
        return note + &function(&entry.name, &entry.params, &entry.returns);
    };
    let mut asked = Vec::new();
    for method in methods {
        let (name, params) = (RESERVED.identifier(&method.name), parameters(&method.params));
        asked.push(format!("{name}: ({params}) => {}", type_name(&method.returns)));
    }
    let inner = heading("function", &entry.params, &entry.returns);
    let asked = asked.join(", ");
    format!("{note}var solution = function({asked}) {{\n    return {inner} {{\n        {UNWRITTEN}\n    }};\n}};\n")
}

fn function(name: &str, params: &[Param], returns: &Type) -> String {
    format!("function {} {{\n    {UNWRITTEN}\n}}\n", heading(&RESERVED.identifier(name), params, returns))
}

fn design_class(class: &Class) -> String {
    let mut headings = vec![format!("constructor({})", parameters(&class.constructor))];
    headings.extend(class.methods.iter().map(|method| heading(&method.name, &method.params, &method.returns)));
    let members: Vec<_> = headings.iter().map(|head| format!("    {head} {{\n        {UNWRITTEN}\n    }}\n")).collect();
    format!("class {} {{\n{}}}\n", RESERVED.identifier(&class.name), members.join("\n"))
}
