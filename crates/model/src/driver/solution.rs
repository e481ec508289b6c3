//! Writes the Rust that stands between the worker loop and a solution.

use super::plan::{Answer, Call, CallPlan, ClassPlan, Entry, FunctionPlan};
use super::prelude::{driver_module, rust_type};
use crate::problem::Signature;
use crate::value::Type;
use heck::ToSnakeCase;
use std::collections::BTreeMap;

/// Where a solution departs from LeetCode's names.
#[derive(Default)]
pub struct Spelling {
    /// The type that holds the entry, or an empty string for a free function.
    pub owner: Option<String>,
    /// The solution's name for each function, by its name in the problem file.
    pub functions: BTreeMap<String, String>,
    /// It must hold the only handle on each node. A node that is passed beside its tree is then a copy.
    pub needs_own_nodes: bool,
}

impl Spelling {
    fn plan(&self, signature: &Signature) -> CallPlan {
        let owner = match (self.owner.as_deref(), signature) {
            (Some(""), _) => None,
            (Some(owner), _) => Some(owner.to_owned()),
            (None, Signature::Function(_)) => Some("Solution".to_owned()),
            (None, Signature::Class(class)) => Some(class.name.to_string()),
        };
        CallPlan::new(signature, owner, &|name| self.function(name))
    }

    fn function(&self, name: &str) -> String {
        match self.functions.get(name) {
            Some(spelled) => spelled.clone(),
            None => format!("r#{}", name.to_snake_case()),
        }
    }
}

pub fn solution_driver(signature: &Signature, spelling: &Spelling) -> String {
    let plan = spelling.plan(signature);
    // A free function is in the module around the driver.
    let owner = plan.owner.as_deref().unwrap_or("super");
    let body = match &plan.entry {
        Entry::Function(function) => call_function(function, owner, spelling.needs_own_nodes),
        Entry::Class(class) => call_class(class, owner),
    };
    driver_module(signature, &body)
}

fn call_function(function: &FunctionPlan, owner: &str, needs_own_nodes: bool) -> String {
    let call = &function.call;
    let mut code = read_arguments(call);

    // Without another handle on the tree, the solution would hold the last one, and be charged for freeing it.
    let mut shared_tree = call.arguments.iter().find_map(|argument| argument.node_of);
    if needs_own_nodes {
        shared_tree = None;
        for (index, _) in call.arguments.iter().enumerate().filter(|(_, argument)| argument.node_of.is_some()) {
            code += &format!("a{index} = ::judge::runtime::copy_of(&a{index});\n");
        }
    }
    if let Some(tree) = shared_tree {
        code += &format!("let kept = a{tree}.clone();\n");
    }

    let expression = format!("{owner}::{}({})", call.defined_as, pass_arguments(call));
    code += &timed(&expression, &call.returns);
    code += &reply_with_answer(function);

    if shared_tree.is_some() {
        code += "call.discard(kept);\n";
    }
    code
}

fn reply_with_answer(function: &FunctionPlan) -> String {
    let returned = if function.returns_node {
        "call.reply(::judge::runtime::node_value(&returned));\n"
    } else {
        reply_with_returned(&function.call.returns)
    };
    match function.answer {
        Answer::Returned | Answer::All => returned.to_owned(),
        Answer::Mutated { argument } => format!("call.reply(a{argument});\n"),
        Answer::Both { argument } => format!("call.reply_with_list();\n{returned}call.reply(a{argument});\n"),
    }
}

fn call_class(class: &ClassPlan, owner: &str) -> String {
    let mut code = String::from("call.reply_with_list();\ncall.next_call();\n");
    code += &read_arguments(&class.constructor);
    code += &timed(&format!("{owner}::new({})", pass_arguments(&class.constructor)), &Type::Void);
    code += "let mut object = returned;\ncall.reply(());\n";

    code += "while let Some(name) = call.next_call() {\nmatch name {\n";
    for method in &class.methods {
        code += &format!("\"{}\" => {{\n{}}}\n", method.name, call_method(method));
    }
    code += "_ => unreachable!(),\n}\n}\n";
    code
}

fn call_method(method: &Call) -> String {
    let expression = format!("object.{}({})", method.defined_as, pass_arguments(method));
    let mut code = read_arguments(method);
    code += &timed(&expression, &method.returns);
    code += reply_with_returned(&method.returns);
    code
}

/// Declares `a0`, `a1`, …
fn read_arguments(call: &Call) -> String {
    let mut code = String::new();
    for (index, argument) in call.arguments.iter().enumerate() {
        if let Some(tree) = argument.node_of {
            code += &format!("let mut a{index} = ::judge::runtime::find_node(&a{tree}, call.argument());\n");
        } else if argument.kind == Type::Integer {
            // With no annotation, it takes whichever integer type the solution asks for.
            code += &format!("let mut a{index} = call.integer();\n");
        } else {
            code += &format!("let mut a{index}: {} = call.argument();\n", rust_type(&argument.kind));
        }
    }
    code
}

fn pass_arguments(call: &Call) -> String {
    let mut passed = Vec::new();
    for (index, argument) in call.arguments.iter().enumerate() {
        if argument.by_reference {
            passed.push(format!("&mut *black_box(&mut a{index})"));
        } else {
            passed.push(format!("black_box(a{index})"));
        }
    }
    passed.join(", ")
}

/// Declares `returned`. `black_box` keeps the optimiser from moving work out of the timed part.
fn timed(expression: &str, returns: &Type) -> String {
    let annotation = match returns {
        Type::Integer | Type::Void => String::new(),
        kind => format!(": {}", rust_type(kind)),
    };
    format!("call.start();\nlet returned{annotation} = black_box({expression});\ncall.stop();\n")
}

fn reply_with_returned(returns: &Type) -> &'static str {
    match returns {
        Type::Void => "call.reply(());\n",
        Type::Integer => "call.reply_integer(returned);\n",
        _ => "call.reply_returned(returned);\n",
    }
}
