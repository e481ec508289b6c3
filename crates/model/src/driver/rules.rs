//! Writes the driver of a rules file. A request names a function, then gives its arguments.

use super::solution::{around, rust_type};
use crate::problem::{Class, Param, Shape, Signature};
use crate::value::Type;
use heck::ToUpperCamelCase;
use proc_macro2::{TokenStream, TokenTree};

const RULE_NAMES: [&str; 4] = ["validate", "generate", "check", "explain"];

/// Which of the four functions a rules file defines. One that cannot be read
/// claims them all, so that compiling it shows the error.
pub fn defined_rules(source: &str) -> Vec<&'static str> {
    let Ok(tokens) = source.parse::<TokenStream>() else { return RULE_NAMES.to_vec() };
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let defines = |name: &&str| {
        let is = |token: &TokenTree, word: &str| matches!(token, TokenTree::Ident(ident) if ident == word);
        tokens.windows(2).any(|pair| is(&pair[0], "fn") && is(&pair[1], name))
    };
    RULE_NAMES.into_iter().filter(defines).collect()
}

pub fn rules_driver(signature: &Signature, source: &str) -> String {
    let extra = if let Shape::Calls(class) = signature.shape() { call_enum(class) } else { String::new() };
    let arm = |rule: &str| match signature.shape() {
        Shape::Arguments { params, answer } => on_arguments(rule, params, answer),
        Shape::Calls(class) => on_calls(rule, class),
    };
    let arms: String =
        defined_rules(source).iter().map(|rule| format!("\"{rule}\" => {{\n{}\n}}\n", arm(rule))).collect();
    let body = format!("match call.argument::<String>().as_str() {{\n{arms}_ => unreachable!(),\n}}");
    format!("{IMPORTS}{extra}{}", around(signature, &body))
}

/// `helpers` comes by glob, so that a file's own module of that name wins.
const IMPORTS: &str = "
use ::judge::runtime::Random;
mod judge_helpers { pub use ::judge::runtime::helpers; }
use judge_helpers::*;
";

const START_GENERATING: &str =
    "let mut random = Random::new(call.argument::<i64>() as u64);\nlet kind: String = call.argument();\n";

fn reply_with_complaint(call: &str) -> String {
    format!("let result: Result<(), String> = {call};\ncall.reply(Vec::from_iter(result.err()));")
}

fn read(name: &str, kind: &Type) -> String {
    format!("let mut {name}: {} = call.argument();\n", rust_type(kind))
}

/// Scalars go by value and everything else by reference.
fn pass(name: &str, kind: &Type) -> String {
    format!("{}{name}, ", if kind.is_scalar() { "" } else { "&" })
}

fn each(params: &[Param], write: impl Fn(&str, &Type) -> String) -> String {
    params.iter().enumerate().map(|(index, param)| write(&format!("a{index}"), param.written_as())).collect()
}

fn on_arguments(rule: &str, params: &[Param], answer: &Type) -> String {
    let (arguments, passed) = (each(params, read), each(params, pass));
    match rule {
        "validate" => arguments + &reply_with_complaint(&format!("super::validate({passed})")),
        "generate" => format!(
            "{START_GENERATING}{arguments}let () = super::generate(&mut random, &kind, {});\ncall.reply_with_list();\n{}",
            each(params, |name, _| format!("&mut {name}, ")),
            each(params, |name, _| format!("call.reply({name});\n")),
        ),
        "check" => {
            let call = format!("super::check({passed}{}{})", pass("expected", answer), pass("actual", answer));
            arguments + &read("expected", answer) + &read("actual", answer) + &reply_with_complaint(&call)
        }
        _ => format!(
            "{arguments}let (row, column): (i32, i32) = (call.argument(), call.argument());
let reason: String = super::explain({passed}row as usize, column as usize);\ncall.reply(vec![reason]);"
        ),
    }
}

/// The constructor and the methods, each with its variant of `Call`.
fn variants(class: &Class) -> Vec<(&str, String, &[Param])> {
    let methods =
        class.methods.iter().map(|method| (&*method.name, method.name.to_upper_camel_case(), &method.params[..]));
    [(&*class.name, "New".to_owned(), &class.constructor[..])].into_iter().chain(methods).collect()
}

fn fields(params: &[Param], write: impl Fn(&str, &Type) -> String) -> String {
    if params.is_empty() { String::new() } else { format!("({})", each(params, write)) }
}

fn call_enum(class: &Class) -> String {
    let variant = |(_, variant, params): &(&str, String, &[Param])| {
        format!("{variant}{},\n", fields(params, |_, kind| rust_type(kind) + ","))
    };
    format!(
        "#[derive(Clone, Debug, PartialEq)]\npub enum Call {{\n{}}}\n",
        variants(class).iter().map(variant).collect::<String>()
    )
}

fn on_calls(rule: &str, class: &Class) -> String {
    let (mut readers, mut writers) = (String::new(), String::new());
    for (name, variant, params) in variants(class) {
        readers += &format!("\"{name}\" => Call::{variant}{},\n", fields(params, |_, _| "call.argument(),".into()));
        writers += &format!(
            "Call::{variant}{} => call.reply_call(\"{name}\", |call| {{ {} }}),\n",
            fields(params, |name, _| format!("{name},")),
            each(params, |name, _| format!("call.reply({name});")),
        );
    }
    let calls = format!(
        "let mut calls = Vec::new();
while let Some(name) = call.next_call() {{ calls.push(match name {{\n{readers}_ => unreachable!(), }}); }}\n"
    );
    match rule {
        "validate" => calls + &reply_with_complaint("super::validate(&calls)"),
        "generate" => format!(
            "{START_GENERATING}{calls}let () = super::generate(&mut random, &kind, &mut calls);
call.reply_with_list();\nfor made in calls {{ match made {{\n{writers}}} }}"
        ),
        _ => "unreachable!()".into(),
    }
}
