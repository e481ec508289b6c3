//! Writes the driver of a rules file. A request names a function, then gives its arguments.

use super::plan::records;
use super::prelude::{Extras, driver_module, rules_type};
use super::supplied::{NESTED_INTEGER, record_definition, rust_name};
use crate::problem::{Class, Oracle, Param, Shape, Signature};
use crate::value::Type;
use heck::ToUpperCamelCase;
use proc_macro2::{TokenStream, TokenTree};

/// The functions that a rules file may define.
#[derive(Clone, Copy)]
enum Rule {
    Validate,
    Generate,
    Check,
    Explain,
}

impl Rule {
    const ALL: [Self; 4] = [Self::Validate, Self::Generate, Self::Check, Self::Explain];

    fn name(self) -> &'static str {
        match self {
            Self::Validate => "validate",
            Self::Generate => "generate",
            Self::Check => "check",
            Self::Explain => "explain",
        }
    }
}

const READ_SEED_AND_KIND: &str =
    "let mut random = Random::new(call.argument::<i64>() as u64);\nlet kind: String = call.argument();\n";

/// The names of the rules that a file defines.
pub fn defined_rules(source: &str) -> Vec<&'static str> {
    rules_in(source).into_iter().map(Rule::name).collect()
}

fn rules_in(source: &str) -> Vec<Rule> {
    let mut rules = Rule::ALL.to_vec();
    // A file that cannot be read is taken to define them all, so that it is compiled and its error is shown.
    if let Ok(stream) = source.parse::<TokenStream>() {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        rules.retain(|rule| defines_function(&tokens, rule.name()));
    }
    rules
}

fn defines_function(tokens: &[TokenTree], name: &str) -> bool {
    tokens.windows(2).any(|pair| match pair {
        [TokenTree::Ident(keyword), TokenTree::Ident(function)] => keyword == "fn" && function == name,
        _ => false,
    })
}

/// `helpers` comes by glob, so that a file's own module of that name wins.
const IMPORTS: &str = "
use ::judge::runtime::Random;
mod judge_helpers { pub use ::judge::runtime::helpers; }
use judge_helpers::*;
";

pub fn rules_driver(signature: &Signature, source: &str) -> String {
    let checks_after = signature.function().is_some_and(|function| function.check_after);
    let mut extras = Extras::default();
    let mut body = String::from("match call.argument::<String>().as_str() {\n");
    for rule in rules_in(source) {
        let code = match signature.shape() {
            Shape::Arguments { params, answer } => rule_on_arguments(rule, params, answer, checks_after),
            Shape::Calls(class) => rule_on_calls(rule, class),
        };
        body += &format!("\"{}\" => {{\n{code}\n}}\n", rule.name());
    }
    if let Shape::Arguments { params, .. } = signature.shape() {
        if let Some(oracle) = signature.oracle() {
            let types = for_each_param(params, |_, kind| rules_type(kind) + ",");
            extras.items +=
                &format!("thread_local! {{ static INPUT: RefCell<Option<({types})>> = RefCell::new(None); }}");
            body += &oracle_requests(oracle, params);
        }
        if checks_after {
            extras.definitions += &after_struct(params);
        }
    }
    body += "_ => unreachable!(),\n}";
    if signature.uses(&Type::NestedInteger) {
        extras.definitions += NESTED_INTEGER;
    }
    extras.definitions.extend(records(signature).iter().map(record_definition));

    let mut driver = String::from(IMPORTS);
    if let Shape::Calls(class) = signature.shape() {
        driver += &call_enum(class);
    }
    driver + &driver_module(signature, &extras, &body)
}

fn rule_on_arguments(rule: Rule, params: &[Param], answer: &Type, checks_after: bool) -> String {
    let read_input = for_each_param(params, read);
    let input = for_each_param(params, pass);
    match rule {
        Rule::Validate => read_input + &reply_with_error(&format!("super::validate({input})")),
        Rule::Generate => {
            let borrowed = for_each_param(params, |name, _| format!("&mut {name}, "));
            let generate = format!("let () = super::generate(&mut random, &kind, {borrowed});\n");
            let replies = for_each_param(params, |name, _| format!("call.reply({name});\n"));
            format!("{READ_SEED_AND_KIND}{read_input}{generate}call.reply_with_list();\n{replies}")
        }
        Rule::Check => {
            let mut read_answers = read("expected", answer) + &read("actual", answer);
            let mut answers = pass("expected", answer) + &pass("actual", answer);
            if checks_after {
                read_answers += &read_after(params);
                answers += "&after";
            }
            read_input + &read_answers + &reply_with_error(&format!("super::check({input}{answers})"))
        }
        Rule::Explain => {
            let read_cell = "let (row, column): (i32, i32) = (call.argument(), call.argument());\n";
            let explain = format!("let reason: String = super::explain({input}row as usize, column as usize);\n");
            format!("{read_input}{read_cell}{explain}call.reply(vec![reason]);")
        }
    }
}

fn rule_on_calls(rule: Rule, class: &Class) -> String {
    match rule {
        Rule::Validate => read_calls(class) + &reply_with_error("super::validate(&calls)"),
        Rule::Generate => {
            let generate = "let () = super::generate(&mut random, &kind, &mut calls);\n";
            format!("{READ_SEED_AND_KIND}{}{generate}{}", read_calls(class), reply_with_calls(class))
        }
        Rule::Check => {
            let Some(kind) = class.random_type() else { return "unreachable!()".into() };
            let results = format!(
                "let (expected, actual): (Vec<{0}>, Vec<{0}>) = (call.argument(), call.argument());\n",
                rules_type(kind)
            );
            results + &read_calls(class) + &reply_with_error("super::check(&calls, &expected, &actual)")
        }
        // The judge never asks this of a design problem.
        Rule::Explain => "unreachable!()".into(),
    }
}

fn after_struct(params: &[Param]) -> String {
    let mut fields = String::new();
    for param in params {
        fields += &format!("pub {}: {}, ", rust_name(&param.name), rules_type(param.written_as()));
    }
    format!("pub struct After {{ {fields}pub reused: Vec<Option<usize>> }}\n")
}

/// Declares `after`.
fn read_after(params: &[Param]) -> String {
    let fields: String = params.iter().map(|param| format!("{}: call.argument(), ", rust_name(&param.name))).collect();
    let reused = "call.argument::<Vec<Option<i32>>>().into_iter().map(|row| row.map(|row| row as usize)).collect()";
    format!("let after = After {{ {fields}reused: {reused} }};\n")
}

/// The input comes once, and is kept for the questions about it. The reply to one is `[[value], [error]]`, with one of
/// the two lists empty.
fn oracle_requests(oracle: &Oracle, params: &[Param]) -> String {
    let names = for_each_param(params, |name, _| format!("{name},"));
    let input = for_each_param(params, |name, kind| format!("{}{name}, ", if kind.is_scalar() { "*" } else { "" }));
    let mut code =
        format!("\"input\" => {{\n{}INPUT.set(Some(({names})));\ncall.reply(());\n}}\n", for_each_param(params, read));
    code +=
        &format!("\"ask\" => INPUT.with_borrow(|input| {{\nlet Some(({names})) = input else {{ unreachable!() }};\n");
    code += "call.reply_with_list();\nmatch call.argument::<String>().as_str() {\n";
    for method in &oracle.methods {
        let (mut reads, mut arguments) = (String::new(), String::new());
        for (index, param) in method.params.iter().enumerate() {
            reads += &read(&format!("q{index}"), &param.kind);
            arguments += &pass(&format!("q{index}"), &param.kind);
        }
        code += &format!(
            "\"{}\" => {{\n{reads}let result: Result<{}, String> = super::{}({input}{arguments});\n\
             call.reply(Vec::from_iter(result.clone().ok()));\ncall.reply(Vec::from_iter(result.err()));\n}}\n",
            method.name,
            rules_type(&method.returns),
            rust_name(&method.name)
        );
    }
    code + "_ => unreachable!(),\n}\n}),\n"
}

/// Replies with a list that is empty, or holds the error's message.
fn reply_with_error(expression: &str) -> String {
    format!("let result: Result<(), String> = {expression};\ncall.reply(Vec::from_iter(result.err()));")
}

fn read(name: &str, kind: &Type) -> String {
    format!("let mut {name}: {} = call.argument();\n", rules_type(kind))
}

/// Scalars go by value and everything else by reference.
fn pass(name: &str, kind: &Type) -> String {
    if kind.is_scalar() { format!("{name}, ") } else { format!("&{name}, ") }
}

/// Joins what `write` gives for the variables `a0`, `a1`, … and their types.
fn for_each_param(params: &[Param], write: fn(&str, &Type) -> String) -> String {
    let mut code = String::new();
    for (index, param) in params.iter().enumerate() {
        code += &write(&format!("a{index}"), param.written_as());
    }
    code
}

/// The constructor or a method, as a variant of the `Call` enum that a design problem's rules see.
struct Variant<'a> {
    /// As requests spell it.
    call_name: &'a str,
    name: String,
    params: &'a [Param],
}

impl Variant<'_> {
    /// The variant's name, and in brackets what `write` gives for each field.
    fn with_fields(&self, write: fn(&str, &Type) -> String) -> String {
        if self.params.is_empty() {
            return self.name.clone();
        }
        format!("{}({})", self.name, for_each_param(self.params, write))
    }
}

fn variants(class: &Class) -> Vec<Variant<'_>> {
    let mut variants = vec![Variant { call_name: &class.name, name: "New".into(), params: &class.constructor }];
    for method in &class.methods {
        let name = method.name.to_upper_camel_case();
        variants.push(Variant { call_name: &method.name, name, params: &method.params });
    }
    variants
}

fn call_enum(class: &Class) -> String {
    let mut code = String::from("#[derive(Clone, Debug, PartialEq)]\npub enum Call {\n");
    for variant in variants(class) {
        code += &variant.with_fields(|_, kind| rules_type(kind) + ",");
        code += ",\n";
    }
    code + "}\n"
}

/// Declares `calls`.
fn read_calls(class: &Class) -> String {
    let mut code = String::from("let mut calls = Vec::new();\n");
    code += "while let Some(name) = call.next_call() { calls.push(match name {\n";
    for variant in variants(class) {
        let value = variant.with_fields(|_, _| "call.argument(),".into());
        code += &format!("\"{}\" => Call::{value},\n", variant.call_name);
    }
    code + "_ => unreachable!(), }); }\n"
}

fn reply_with_calls(class: &Class) -> String {
    let mut code = String::from("call.reply_with_list();\nfor made in calls { match made {\n");
    for variant in variants(class) {
        let pattern = variant.with_fields(|name, _| format!("{name},"));
        let replies = for_each_param(variant.params, |name, _| format!("call.reply({name});"));
        code += &format!("Call::{pattern} => call.reply_call(\"{}\", |call| {{ {replies} }}),\n", variant.call_name);
    }
    code + "} }"
}
