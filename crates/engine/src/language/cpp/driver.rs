//! Writes the C++ that stands between the worker loop and a solution.
//!
//! It follows the solution's text, and so its macros too. It therefore uses no word, such as `int`, that people
//! redefine.

use super::transport::{Transport, in_list};
use judge_model::driver::plan::{Answer, Call, CallPlan, ClassPlan, Entry, FunctionPlan};
use judge_model::value::Type;

/// How string arguments are passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strings {
    /// As variables, which bind to a value or any reference.
    Borrowed,
    Moved,
}

/// `namespace` is the one that holds the solution, or empty.
pub fn driver(plan: &CallPlan, namespace: &str, strings: Strings) -> String {
    // A traced call's arguments go back in the reply.
    let strings = if plan.traced { Strings::Borrowed } else { strings };
    let writer = Writer { owner: plan.owner.as_deref(), strings, transport: Transport::new(plan) };
    let mut code = String::from("void judge_answer() {\n");
    if !namespace.is_empty() {
        code += &format!("using namespace {namespace};\n");
    }
    code += &writer.transport.take_table();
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
    transport: Transport<'a>,
}

impl Writer<'_> {
    fn call_function(&self, function: &FunctionPlan) -> String {
        let mut code = self.read_arguments(&function.call);
        code += &self.construct("");
        code += &self.invoke(&function.call);
        code += &self.reply_with_answer(function);
        code
    }

    fn call_class(&self, class: &ClassPlan) -> String {
        let mut code = String::from("judge_runtime::next_call();\n");
        code += &self.read_arguments(&class.constructor);
        code += &self.construct(&self.pass_arguments(&class.constructor));
        code += &self.transport.reply(&Type::Void, "");

        code += "while (judge_runtime::next_call()) {\n";
        for method in &class.methods {
            code += &format!("if (judge_runtime::is_call(\"{}\")) {{\n", method.name);
            code += &self.read_arguments(method);
            code += &self.invoke(method);
            code += &self.transport.reply(&method.returns, "judge_result");
            code += "}\n";
        }
        code += "}\n";
        in_list(&(code + &self.transport.reply_table()))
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

    /// Declares `judge_0`, `judge_1`, …
    fn read_arguments(&self, call: &Call) -> String {
        let mut code = String::new();
        for (index, argument) in call.arguments.iter().enumerate() {
            let value = match argument.node_of {
                Some(tree) => format!("judge_runtime::take_node_of(judge_{tree})"),
                None => self.transport.take(&argument.kind),
            };
            code += &format!("auto judge_{index} = {value};\n");
        }
        code
    }

    fn reply_with_answer(&self, function: &FunctionPlan) -> String {
        let call = &function.call;
        let argument_at = |index: usize| self.transport.reply(&call.arguments[index].kind, &format!("judge_{index}"));
        let result = if function.returns_node {
            as_result("judge_runtime::reply_node<TreeNode>(judge_result);\n")
        } else {
            as_result(&self.transport.reply(&call.returns, "judge_result"))
        };
        match function.answer {
            Answer::Returned => result,
            Answer::Mutated { argument } => argument_at(argument),
            Answer::Both { argument } => in_list(&(result + &argument_at(argument))),
            Answer::All => {
                let arguments: String = (0..call.arguments.len()).map(argument_at).collect();
                in_list(&(result + &arguments + &as_result(&self.transport.reply_table())))
            }
        }
    }
}

/// The memory of what these statements reply with is not the solution's extra memory.
fn as_result(replies: &str) -> String {
    format!("judge_runtime::replying_result(true);\n{replies}judge_runtime::replying_result(false);\n")
}

fn timed(statement: &str) -> String {
    format!("judge_runtime::start_meter();\n{statement};\njudge_runtime::stop_meter();\n")
}
