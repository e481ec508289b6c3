//! Writes the Rust that stands between the worker loop and a solution.

use super::plan::{Answer, Call, CallPlan, ClassPlan, Entry, FunctionPlan, OracleStyle};
use super::prelude::{Extras, driver_module, solution_type};
use super::supplied::{node_access, oracle_definition, supplied_types};
use super::traced::Table;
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
    /// It mentions neither `ListNode` nor `TreeNode`.
    pub names_no_node: bool,
    /// Whether the function takes `self`, if that is known. Only one that has an oracle may.
    pub takes_self: Option<bool>,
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
    let signature = &signature.for_solution();
    let plan = spelling.plan(signature);
    let shares_lists = signature.has_shared_lists();
    let is_boxed = !shares_lists && signature.traced_type() == Some(Type::ListNode);
    let table = Table { class: plan.node_class.as_ref(), is_boxed };
    // A free function is in the module around the driver.
    let owner = plan.owner.as_deref().unwrap_or("super");
    let writer = Writer { plan: &plan, spelling, owner, table, shares_lists };

    let mut body = if plan.traced { table.read() } else { String::new() };
    body += &match &plan.entry {
        Entry::Function(function) => writer.call_function(function),
        Entry::Class(class) => writer.call_class(class),
    };
    driver_module(signature, &writer.extras(), &body)
}

struct Writer<'a> {
    plan: &'a CallPlan,
    spelling: &'a Spelling,
    owner: &'a str,
    table: Table<'a>,
    shares_lists: bool,
}

impl Writer<'_> {
    fn extras(&self) -> Extras {
        let definitions = supplied_types(self.plan, self.shares_lists);
        let mut extras = Extras {
            definitions,
            replaces_list: self.shares_lists,
            names_no_node: self.spelling.names_no_node,
            items: String::new(),
        };
        if let Some(class) = self.table.class.filter(|_| !self.table.is_boxed) {
            extras.items += &node_access(class);
        }
        if let Some(oracle) = &self.plan.oracle {
            extras.definitions += &oracle_definition(oracle);
            if oracle.style != OracleStyle::Object && self.plan.owner.is_some() {
                extras.items += &format!("impl JudgeOracle for {} {{}}\n", self.owner);
            }
        }
        extras
    }

    fn call_function(&self, function: &FunctionPlan) -> String {
        let call = &function.call;
        let mut code = self.read_arguments(call);

        // Without another handle on the tree, the solution would hold the last one, and be charged for freeing it.
        let mut shared_tree = call.arguments.iter().find_map(|argument| argument.node_of);
        if self.spelling.needs_own_nodes {
            shared_tree = None;
            for (index, _) in call.arguments.iter().enumerate().filter(|(_, argument)| argument.node_of.is_some()) {
                code += &format!("a{index} = ::judge::runtime::copy_of(&a{index});\n");
            }
        }
        if let Some(tree) = shared_tree {
            code += &format!("let kept = a{tree}.clone();\n");
        }

        let invocation = self.timed(&self.invoke_function(call), &call.returns);
        code +=
            &if self.table.is_boxed { format!("table.watch();\n{invocation}table.unwatch();\n") } else { invocation };
        code += &self.reply_with_answer(function);

        if shared_tree.is_some() {
            code += "call.discard(kept);\n";
        }
        code
    }

    fn invoke_function(&self, call: &Call) -> String {
        let (owner, name, arguments) = (self.owner, &call.defined_as, pass_arguments(call));
        let Some(oracle) = &self.plan.oracle else { return format!("{owner}::{name}({arguments})") };
        let takes_self = self.spelling.takes_self.unwrap_or(oracle.style == OracleStyle::Inherited);
        let receiver = if takes_self { format!("({owner} {{}}).") } else { format!("{owner}::") };
        // One of LeetCode's starters with an oracle is an `unsafe fn`.
        format!("unsafe {{ {receiver}{name}({arguments}) }}")
    }

    fn reply_with_answer(&self, function: &FunctionPlan) -> String {
        let returned = if function.returns_node {
            "call.reply(::judge::runtime::node_value(&returned));\n"
        } else {
            reply_with_returned(&function.call.returns)
        };
        match function.answer {
            Answer::Returned => returned.to_owned(),
            Answer::Mutated { argument } => format!("call.reply(a{argument});\n"),
            Answer::Both { argument } => format!("call.reply_with_list();\n{returned}call.reply(a{argument});\n"),
            Answer::All => self.reply_with_all(&function.call),
        }
    }

    fn reply_with_all(&self, call: &Call) -> String {
        let returns_nodes = self.table.holds(&call.returns);
        let mut code = String::from("call.reply_with_list();\n");
        if returns_nodes {
            code += &self.table.reply(&call.returns, "returned");
            code += if self.table.is_boxed { "call.discard_returned(returned);\n" } else { "drop(returned);\n" };
        } else {
            code += reply_with_returned(&call.returns);
        }
        for (index, argument) in call.arguments.iter().enumerate() {
            code += &self.table.reply_with_argument(argument, &format!("a{index}"));
        }
        code + &self.table.reply_with_itself(returns_nodes)
    }

    fn call_class(&self, class: &ClassPlan) -> String {
        let mut code = String::from("call.reply_with_list();\ncall.next_call();\n");
        code += &self.read_arguments(&class.constructor);
        code += &self.timed(&format!("{}::new({})", self.owner, pass_arguments(&class.constructor)), &Type::Void);
        code += "let mut object = returned;\ncall.reply(());\n";

        code += "while let Some(name) = call.next_call() {\nmatch name {\n";
        for method in &class.methods {
            code += &format!("\"{}\" => {{\n{}}}\n", method.name, self.call_method(method));
        }
        code += "_ => unreachable!(),\n}\n}\n";
        if self.plan.traced {
            code += &self.table.reply_with_itself(false);
        }
        code
    }

    fn call_method(&self, method: &Call) -> String {
        let expression = format!("object.{}({})", method.defined_as, pass_arguments(method));
        let mut code = self.read_arguments(method);
        code += &self.timed(&expression, &method.returns);
        code += reply_with_returned(&method.returns);
        code
    }

    /// Declares `a0`, `a1`, …
    fn read_arguments(&self, call: &Call) -> String {
        let mut code = String::new();
        for (index, argument) in call.arguments.iter().enumerate() {
            let kind = &argument.kind;
            code += &match (kind, argument.node_of) {
                (_, Some(tree)) => {
                    format!("let mut a{index} = ::judge::runtime::find_node(&a{tree}, call.argument());\n")
                }
                // With no annotation, it takes whichever integer type the solution asks for.
                (Type::Integer, _) => format!("let mut a{index} = call.integer();\n"),
                (Type::Oracle(name), _) => {
                    format!("call.argument::<Option<i32>>();\nlet a{index} = &judge_prelude::{name};\n")
                }
                _ if self.table.holds(kind) => format!("let mut a{index} = {};\n", self.table.take(kind)),
                _ => format!("let mut a{index}: {} = call.argument();\n", solution_type(kind, self.shares_lists)),
            };
        }
        code
    }

    /// Declares `returned`. `black_box` keeps the optimiser from moving work out of the timed part.
    fn timed(&self, expression: &str, returns: &Type) -> String {
        let annotation = match returns {
            Type::Integer | Type::Void => String::new(),
            kind => format!(": {}", solution_type(kind, self.shares_lists)),
        };
        format!("call.start();\nlet returned{annotation} = black_box({expression});\ncall.stop();\n")
    }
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

fn reply_with_returned(returns: &Type) -> &'static str {
    match returns {
        Type::Void => "call.reply(());\n",
        Type::Integer => "call.reply_integer(returned);\n",
        _ => "call.reply_returned(returned);\n",
    }
}
