//! Writes the file that stands between the worker loop and a solution.
//!
//! It shares the solution's package, so each name of its own starts with `judge_`. It calls no built-in function,
//! because people define their own.

use super::codecs::{Codecs, class_variable};
use super::entry::Spelling;
use super::selection::Selection;
use super::starter::{RESERVED, go_type, is_passed_by_value};
use super::supplied::{self, NESTED_INTEGER};
use judge_model::driver::plan::{Answer, Call, CallPlan, ClassPlan, Entry, FunctionPlan, OraclePlan, OracleStyle};
use judge_model::value::Type;

pub fn driver(plan: &CallPlan, spelling: &Spelling, selections: &[Selection]) -> String {
    let codecs = Codecs { plan, selections, own_types: own_types(plan, spelling) };
    let writer = Writer { plan, spelling, codecs };

    let mut code = String::from("package main\nimport \"judge_runtime\"\n");
    code += &writer.supplied();
    code += &writer.codecs.definitions();
    code += "func main() { judge_runtime.Serve(judge_answer) }\nfunc judge_answer() {\n";
    if plan.traced {
        let class = plan.node_class.as_ref().map_or("nil".into(), |class| class_variable(&class.kind));
        code += &format!("judge_runtime.ReadTable({class})\n");
    }
    code += &match &plan.entry {
        Entry::Function(function) => writer.call_function(function),
        Entry::Class(class) => writer.call_class(class),
    };
    code + "}\n"
}

fn own_types<'a>(plan: &CallPlan, spelling: &Spelling<'a>) -> Vec<(Type, &'a str)> {
    let calls = match &plan.entry {
        Entry::Function(function) => vec![&function.call],
        Entry::Class(class) => [&class.constructor].into_iter().chain(&class.methods).collect(),
    };
    let mut types = Vec::new();
    for call in calls {
        let declared = spelling.declared_types(call);
        types.extend(call.arguments.iter().map(|argument| argument.kind.base().clone()).zip(declared.parameters));
        types.extend(declared.result.map(|name| (call.returns.base().clone(), name)));
    }
    types.retain(|(kind, _)| kind.is_node() || matches!(kind, Type::Record(_)));
    types
}

struct Writer<'a> {
    plan: &'a CallPlan,
    spelling: &'a Spelling<'a>,
    codecs: Codecs<'a>,
}

impl Writer<'_> {
    fn supplied(&self) -> String {
        let mut code = String::new();
        for supplied in supplied::structs(self.plan).iter().filter(|found| !self.codecs.is_declared(&found.name)) {
            code += &supplied.definition();
        }
        if self.plan.has_nested_integers {
            code += &format!("type {NESTED_INTEGER} = judge_runtime.{NESTED_INTEGER}\n");
        }
        if let Some(oracle) = &self.plan.oracle {
            code += &self.oracle(oracle);
        }
        code
    }

    fn oracle(&self, oracle: &OraclePlan) -> String {
        let mut code = String::new();
        let mut receiver = String::new();
        if oracle.style == OracleStyle::Object {
            code += &format!("type {} struct{{}}\n", oracle.name);
            receiver = format!("({}) ", oracle.name);
        }
        for method in &oracle.methods {
            let (mut parameters, mut writes) = (String::new(), String::new());
            for (index, argument) in method.arguments.iter().enumerate() {
                parameters += &format!("judge_{index} {}, ", go_type(&argument.kind));
                writes += &format!("{}(judge_{index})\n", self.codecs.writer(&argument.kind, None));
            }
            let (mut result, mut read) = (String::new(), String::new());
            if method.returns != Type::Void {
                result = format!("(judge_result {})", go_type(&method.returns));
                read = format!("judge_result = {}()", self.codecs.reader(&method.returns, None));
            }
            code += &format!("func {receiver}{}({parameters}) {result} {{\n", RESERVED.identifier(&method.name));
            code += &format!(
                "judge_runtime.Ask(\"{}\", func() {{\n{writes}}}, func() {{ {read} }})\nreturn\n}}\n",
                method.name
            );
        }
        code
    }

    fn call_function(&self, function: &FunctionPlan) -> String {
        let call = &function.call;
        let mut code = self.read_arguments(call);
        code += &self.zero_object();
        let mutated = self.spelling.signature.function().and_then(|function| function.mutated());
        code += &self.invoke(call, mutated);
        code += "judge_runtime.NoteResult()\n";

        let result = if function.returns_node {
            format!("{}(judge_result)\n", self.codecs.node_value_writer())
        } else {
            self.write_result(call)
        };
        code + &match function.answer {
            Answer::Returned => result,
            Answer::Mutated { argument } => self.write_argument(call, argument),
            Answer::Both { argument } => self.in_list(&(result + &self.write_argument(call, argument))),
            Answer::All => {
                let arguments: String =
                    (0..call.arguments.len()).map(|index| self.write_argument(call, index)).collect();
                self.in_list(&(result + &arguments))
            }
        }
    }

    fn call_class(&self, class: &ClassPlan) -> String {
        let constructor = &class.constructor;
        let mut code = String::from("judge_runtime.NextCall()\n");
        code += &self.read_arguments(constructor);
        if self.spelling.needs_constructor() {
            // It may give a value or a pointer. A variable has the methods of either.
            code += &timed(&format!("judge_object := {}({})", constructor.defined_as, pass(constructor, None)));
            code += "_ = judge_object\n";
        } else {
            code += &self.zero_object();
        }
        code += "judge_runtime.WriteNull()\n";

        code +=
            "for judge_call := judge_runtime.NextCall(); judge_call != \"\"; judge_call = judge_runtime.NextCall() {\n";
        code += "switch judge_call {\n";
        for method in &class.methods {
            code += &format!("case \"{}\":\n", method.name);
            code += &self.read_arguments(method);
            code += &self.invoke(method, None);
            code += &self.write_result(method);
        }
        self.in_list(&(code + "}\n}\n"))
    }

    /// Declares `judge_object`, if the entry is a method and there is no constructor.
    fn zero_object(&self) -> String {
        match &self.plan.owner {
            Some(owner) => format!("var judge_object {owner}\n"),
            None => String::new(),
        }
    }

    /// Declares `judge_0`, `judge_1`, …
    fn read_arguments(&self, call: &Call) -> String {
        let declared = self.spelling.declared_types(call).parameters;
        let mut code = String::new();
        for (index, argument) in call.arguments.iter().enumerate() {
            let value = match argument.node_of {
                Some(tree) => format!("judge_runtime.ReadNodeOf({}, judge_{tree})", class_variable(&Type::TreeNode)),
                None => format!("{}()", self.codecs.reader(&argument.kind, declared.get(index).copied())),
            };
            code += &format!("judge_{index} := {value}\n");
        }
        code
    }

    /// Declares `judge_result`, unless the call returns nothing.
    fn invoke(&self, call: &Call, mutated: Option<usize>) -> String {
        let assignment = if call.returns == Type::Void { "" } else { "judge_result := " };
        let is_method = self.plan.owner.is_some() || self.spelling.needs_constructor();
        let receiver = if is_method { "judge_object." } else { "" };
        timed(&format!("{assignment}{receiver}{}({})", call.defined_as, pass(call, mutated)))
    }

    fn write_result(&self, call: &Call) -> String {
        if call.returns == Type::Void {
            return "judge_runtime.WriteNull()\n".into();
        }
        format!("{}(judge_result)\n", self.codecs.writer(&call.returns, self.spelling.declared_types(call).result))
    }

    fn write_argument(&self, call: &Call, index: usize) -> String {
        let declared = self.spelling.declared_types(call).parameters.get(index).copied();
        format!("{}(judge_{index})\n", self.codecs.writer(&call.arguments[index].kind, declared))
    }

    /// An answer of several parts. That of a traced call ends with the table.
    fn in_list(&self, writes: &str) -> String {
        let table = if self.plan.traced { "judge_runtime.WriteTable()\n" } else { "" };
        format!("judge_runtime.OpenList()\n{writes}{table}judge_runtime.CloseList()\n")
    }
}

fn pass(call: &Call, mutated: Option<usize>) -> String {
    let mut passed = Vec::new();
    for (index, argument) in call.arguments.iter().enumerate() {
        let address_of = if mutated == Some(index) && is_passed_by_value(&argument.kind) { "&" } else { "" };
        passed.push(format!("{address_of}judge_{index}"));
    }
    passed.join(", ")
}

fn timed(statement: &str) -> String {
    format!("judge_runtime.Start()\n{statement}\njudge_runtime.Stop()\n")
}
