//! Writes the C++ that stands between the worker loop and a solution.
//!
//! It follows the solution's text, and so its macros too. It therefore uses no word, such as `int`, that people
//! redefine.

use judge_model::driver::plan::{Answer, Call, CallPlan, ClassPlan, Entry, FunctionPlan};
use judge_model::value::Type;

/// How string arguments are passed.
#[derive(Clone, Copy, PartialEq)]
pub enum Strings {
    /// As variables, which bind to a value or any reference.
    Borrowed,
    Moved,
}

/// `namespace` is the one that holds the solution, or empty.
pub fn driver(plan: &CallPlan, namespace: &str, strings: Strings) -> String {
    let writer = Writer { owner: plan.owner.as_deref(), strings };
    let mut code = String::from("void judge_answer() {\n");
    if !namespace.is_empty() {
        code += &format!("using namespace {namespace};\n");
    }
    code += &match &plan.entry {
        Entry::Function(function) => writer.call_function(function),
        Entry::Class(class) => writer.call_class(class),
    };
    // This comes after the reply, which may point into the object.
    if plan.owner.is_some() {
        code += "delete judge_object;\n";
    }
    code + "}\n"
}

struct Writer<'a> {
    /// None if the solution has only free functions.
    owner: Option<&'a str>,
    strings: Strings,
}

impl Writer<'_> {
    fn call_function(&self, function: &FunctionPlan) -> String {
        let mut code = read_arguments(&function.call);
        code += &self.construct("");
        code += &self.invoke(&function.call);
        code += &reply_with_answer(function);
        code
    }

    fn call_class(&self, class: &ClassPlan) -> String {
        let mut code = String::from("judge_runtime::next_call();\n");
        code += &read_arguments(&class.constructor);
        code += &self.construct(&self.pass_arguments(&class.constructor));
        code += &reply(&Type::Void, "");

        code += "while (judge_runtime::next_call()) {\n";
        for method in &class.methods {
            code += &format!("if (judge_runtime::is_call(\"{}\")) {{\n", method.name);
            code += &read_arguments(method);
            code += &self.invoke(method);
            code += &reply(&method.returns, "judge_result");
            code += "}\n";
        }
        code += "}\n";
        in_list(&code)
    }

    /// Declares `judge_object`. It is on the heap, because people give a class large arrays.
    fn construct(&self, arguments: &str) -> String {
        match self.owner {
            Some(owner) => timed(&format!("auto* judge_object = new {owner}({arguments})")),
            None => String::new(),
        }
    }

    /// Declares `judge_result`, unless the call returns nothing.
    fn invoke(&self, call: &Call) -> String {
        let assignment = if call.returns == Type::Void { "" } else { "auto judge_result = " };
        let receiver = if self.owner.is_some() { "judge_object->" } else { "" };
        timed(&format!("{assignment}{receiver}{}({})", call.defined_as, self.pass_arguments(call)))
    }

    fn pass_arguments(&self, call: &Call) -> String {
        let mut passed = Vec::new();
        for (index, argument) in call.arguments.iter().enumerate() {
            if argument.kind == Type::String && self.strings == Strings::Moved {
                passed.push(format!("std::move(judge_{index})"));
            } else {
                passed.push(format!("judge_{index}"));
            }
        }
        passed.join(", ")
    }
}

/// Declares `judge_0`, `judge_1`, …
fn read_arguments(call: &Call) -> String {
    let mut code = String::new();
    for (index, argument) in call.arguments.iter().enumerate() {
        let value = match argument.node_of {
            Some(tree) => format!("judge_runtime::take_node_of(judge_{tree})"),
            None => format!("judge_runtime::take_argument<{}>()", runtime_type(&argument.kind)),
        };
        code += &format!("auto judge_{index} = {value};\n");
    }
    code
}

fn reply_with_answer(function: &FunctionPlan) -> String {
    match function.answer {
        Answer::Returned | Answer::All => reply_with_result(function),
        Answer::Mutated { argument } => reply_with_argument(&function.call, argument),
        Answer::Both { argument } => {
            let replies = reply_with_result(function) + &reply_with_argument(&function.call, argument);
            in_list(&replies)
        }
    }
}

fn reply_with_result(function: &FunctionPlan) -> String {
    let mut code = String::from("judge_runtime::replying_result(true);\n");
    if function.returns_node {
        code += "judge_runtime::reply_node<TreeNode>(judge_result);\n";
    } else {
        code += &reply(&function.call.returns, "judge_result");
    }
    code + "judge_runtime::replying_result(false);\n"
}

fn reply_with_argument(call: &Call, index: usize) -> String {
    reply(&call.arguments[index].kind, &format!("judge_{index}"))
}

fn reply(kind: &Type, variable: &str) -> String {
    match kind {
        Type::Void => "judge_runtime::reply_null();\n".into(),
        _ => format!("judge_runtime::reply_as<{}>({variable});\n", runtime_type(kind)),
    }
}

fn in_list(replies: &str) -> String {
    format!("judge_runtime::open_list();\n{replies}judge_runtime::close_list();\n")
}

fn timed(statement: &str) -> String {
    format!("judge_runtime::start_meter();\n{statement};\njudge_runtime::stop_meter();\n")
}

fn runtime_type(kind: &Type) -> String {
    match kind {
        Type::ListNode | Type::TreeNode => format!("{kind}*"),
        Type::Array(item, _) => format!("judge_runtime::array_type<{}>", runtime_type(item)),
        _ => format!("judge_runtime::{kind}_type"),
    }
}
