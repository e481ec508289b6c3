//! Writes the C++ that stands between the worker loop and a solution.
//!
//! It follows the solution's text, and so its macros too. It therefore uses no
//! word, such as `int`, that people redefine.

use crate::language::common::Spelling;
use judge_model::problem::{Class, Function, Param, Signature};
use judge_model::value::Type;

/// How string arguments are passed.
#[derive(Clone, Copy)]
pub enum Strings {
    /// As variables, which bind to a value or any reference.
    Lent,
    Moved,
}

fn runtime_type(kind: &Type) -> String {
    match kind {
        Type::ListNode | Type::TreeNode => format!("{kind}*"),
        Type::Array(item) => format!("judge_runtime::array_type<{}>", runtime_type(item)),
        _ => format!("judge_runtime::{kind}_type"),
    }
}

/// `namespace` is the one that holds the solution, or empty.
pub fn driver(signature: &Signature, spelling: &Spelling, namespace: &str, strings: Strings) -> String {
    let owner = spelling.owner(signature);
    let body = match signature {
        Signature::Function(function) => call_function(function, spelling, owner, strings),
        Signature::Class(class) => call_class(class, spelling, owner, strings),
    };
    let using = if namespace.is_empty() { String::new() } else { format!("using namespace {namespace};\n") };
    format!("void judge_answer() {{\n{using}{body}}}\n")
}

/// Declares `judge_0`, `judge_1`, … and gives them as a list.
fn read_arguments(params: &[Param], strings: Strings) -> (String, String) {
    let read = |(index, param): (usize, &Param)| match params
        .iter()
        .position(|other| Some(&other.name) == param.node_of.as_ref())
    {
        Some(tree) => format!("auto judge_{index} = judge_runtime::take_node_of(judge_{tree});\n"),
        None => format!("auto judge_{index} = judge_runtime::take_argument<{}>();\n", runtime_type(&param.kind)),
    };
    let pass = |(index, param): (usize, &Param)| match (&param.kind, strings) {
        (Type::String, Strings::Moved) => format!("std::move(judge_{index})"),
        _ => format!("judge_{index}"),
    };
    let names = Vec::from_iter(params.iter().enumerate().map(pass));
    (params.iter().enumerate().map(read).collect(), names.join(", "))
}

fn timed(statement: &str) -> String {
    format!("judge_runtime::start_meter();\n{statement};\njudge_runtime::stop_meter();\n")
}

/// On the heap, because people give a class large arrays.
fn construct(owner: Option<&String>, arguments: &str) -> String {
    owner.map(|owner| timed(&format!("auto* judge_object = new {owner}({arguments})"))).unwrap_or_default()
}

fn call(owner: Option<&String>, name: &str, arguments: &str, returns: &Type) -> String {
    let result = if *returns == Type::Void { "" } else { "auto judge_result = " };
    timed(&format!("{result}{}{name}({arguments})", if owner.is_some() { "judge_object->" } else { "" }))
}

fn reply(kind: &Type, variable: &str) -> String {
    match kind {
        Type::Void => "judge_runtime::reply_null();\n".into(),
        _ => format!("judge_runtime::reply_as<{}>({variable});\n", runtime_type(kind)),
    }
}

/// After the reply, which may point into the object.
fn destroy(owner: Option<&String>) -> &'static str {
    if owner.is_some() { "delete judge_object;\n" } else { "" }
}

fn in_list(replies: &str) -> String {
    format!("judge_runtime::open_list();\n{replies}judge_runtime::close_list();\n")
}

fn call_function(function: &Function, spelling: &Spelling, owner: Option<String>, strings: Strings) -> String {
    let (owner, (read, arguments)) = (owner.as_ref(), read_arguments(&function.params, strings));
    let returned: String = match function.returns_node {
        true => "judge_runtime::reply_node<TreeNode>(judge_result);\n".into(),
        false => reply(&function.returns, "judge_result"),
    };
    let returned = format!("judge_runtime::replying_result(true);\n{returned}judge_runtime::replying_result(false);\n");
    let replies = match function.mutated().map(|index| reply(&function.params[index].kind, &format!("judge_{index}"))) {
        Some(mutated) if function.replies_with_pair() => in_list(&(returned + &mutated)),
        mutated => mutated.unwrap_or(returned),
    };
    let call = call(owner, &spelling.of(&function.name), &arguments, &function.returns);
    format!("{read}{}{call}{replies}{}", construct(owner, ""), destroy(owner))
}

fn call_class(class: &Class, spelling: &Spelling, owner: Option<String>, strings: Strings) -> String {
    let (owner, (read, arguments)) = (owner.as_ref(), read_arguments(&class.constructor, strings));
    let mut body =
        format!("judge_runtime::next_call();\n{read}{}{}", construct(owner, &arguments), reply(&Type::Void, ""));
    body += "while (judge_runtime::next_call()) {\n";
    for method in &class.methods {
        let (read, arguments) = read_arguments(&method.params, strings);
        let call = call(owner, &spelling.of(&method.name), &arguments, &method.returns);
        let reply = reply(&method.returns, "judge_result");
        body += &format!("if (judge_runtime::is_call(\"{}\")) {{\n{read}{call}{reply}}}\n", method.name);
    }
    in_list(&(body + "}\n")) + destroy(owner)
}
