//! Writes the Rust that stands between the worker loop and a solution.
//!
//! A driver is included after the solution's own text, in a module that also
//! names a `JudgeEntry`.

use crate::problem::{Class, Function, Param, Signature};
use crate::value::Type;
use heck::ToSnakeCase;
use std::collections::BTreeMap;

/// Imported by glob, so that a solution's own definitions win.
pub const PRELUDE: &str = "
#[allow(warnings, clippy::all)]
mod judge_prelude {
    pub use ::std::{cell::RefCell, cmp::{Reverse, max, min}, collections::*, rc::Rc};
    pub struct Solution;
    #[derive(PartialEq, Eq, Clone, Debug)]
    pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
    impl ListNode { #[inline] pub fn new(val: i32) -> Self { ListNode { next: None, val } } }
    #[derive(Debug, PartialEq, Eq)]
    pub struct TreeNode { pub val: i32, pub left: Option<Rc<RefCell<TreeNode>>>, pub right: Option<Rc<RefCell<TreeNode>>> }
    impl TreeNode { #[inline] pub fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } } }
}
use judge_prelude::*;
";

const LIST_ACCESS: &str = "
impl ::judge::runtime::ListLike for ListNode {
    fn node(val: i32, next: Option<Box<Self>>) -> Self { Self { val, next } }
    fn parts(&self) -> (i32, &Option<Box<Self>>) { (self.val, &self.next) }
    fn detach(&mut self) -> Option<Box<Self>> { self.next.take() }
}";

const TREE_ACCESS: &str = "
impl ::judge::runtime::TreeLike for TreeNode {
    fn leaf(val: i32) -> Self { Self { val, left: None, right: None } }
    fn parts(&self) -> (i32, [&Option<Rc<RefCell<Self>>>; 2]) { (self.val, [&self.left, &self.right]) }
    fn children(&mut self) -> [&mut Option<Rc<RefCell<Self>>>; 2] { [&mut self.left, &mut self.right] }
}";

/// Where a solution departs from LeetCode's names.
#[derive(Default)]
pub struct Spelling {
    /// The type that holds the entry, or an empty string for a free function.
    pub owner: Option<String>,
    /// By the name in the problem file.
    pub functions: BTreeMap<String, String>,
}

impl Spelling {
    fn function(&self, name: &str) -> String {
        self.functions.get(name).cloned().unwrap_or_else(|| format!("r#{}", name.to_snake_case()))
    }
}

pub fn rust_type(kind: &Type) -> String {
    match kind {
        Type::Integer => "i32".into(),
        Type::Long => "i64".into(),
        Type::Double => "f64".into(),
        Type::Boolean => "bool".into(),
        Type::Character => "char".into(),
        Type::String => "String".into(),
        Type::ListNode => "Option<Box<ListNode>>".into(),
        Type::TreeNode => "Option<Rc<RefCell<TreeNode>>>".into(),
        Type::Void => "()".into(),
        Type::Array(item) => format!("Vec<{}>", rust_type(item)),
    }
}

pub fn solution_driver(signature: &Signature, spelling: &Spelling) -> String {
    let body = match signature {
        Signature::Function(function) => call_function(function, spelling),
        Signature::Class(class) => call_class(class, spelling),
    };
    around(signature, &body)
}

/// The prelude, and `body` as the implementation of the trait.
pub fn around(signature: &Signature, body: &str) -> String {
    let list = if signature.uses(&Type::ListNode) { LIST_ACCESS } else { "" };
    let tree = if signature.uses(&Type::TreeNode) { TREE_ACCESS } else { "" };
    format!(
        "{PRELUDE}
#[allow(warnings, clippy::all)]
mod judge_driver {{
    use super::*;
    use ::std::{{cell::RefCell, hint::black_box, rc::Rc}};
    {list}{tree}
    impl ::judge::solutions::Solver for JudgeEntry {{
        fn answer(call: &mut ::judge::runtime::Call) {{
{body}
        }}
    }}
}}
"
    )
}

/// Declares `a0`, `a1`, … An `integer` takes the type that the solution asks for.
fn read_arguments(params: &[Param]) -> String {
    let read = |(index, param): (usize, &Param)| {
        let tree = params.iter().position(|other| Some(&other.name) == param.node_of.as_ref());
        match (tree, &param.kind) {
            (Some(tree), _) => format!("let mut a{index} = ::judge::runtime::find_node(&a{tree}, call.argument());\n"),
            (_, Type::Integer) => format!("let mut a{index} = call.integer();\n"),
            (_, kind) => format!("let mut a{index}: {} = call.argument();\n", rust_type(kind)),
        }
    };
    params.iter().enumerate().map(read).collect()
}

fn pass_arguments(params: &[Param], mutated: Option<usize>) -> String {
    let pass = |(index, param): (usize, &Param)| match param.by_reference || mutated == Some(index) {
        true => format!("&mut *black_box(&mut a{index})"),
        false => format!("black_box(a{index})"),
    };
    let passed: Vec<String> = params.iter().enumerate().map(pass).collect();
    passed.join(", ")
}

/// `black_box` keeps the optimiser from moving work out of the timed part.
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

fn call_function(function: &Function, spelling: &Spelling) -> String {
    let mut body = read_arguments(&function.params);
    // Else the solution would hold the last handle on the tree, and be charged for freeing it.
    let shared_tree = function.params.iter().find_map(|param| function.position(param.node_of.as_ref()?));
    body.extend(shared_tree.map(|tree| format!("let kept = a{tree}.clone();\n")));
    let path = match spelling.owner.as_deref().unwrap_or("Solution") {
        "" => "super",
        owner => owner,
    };
    let arguments = pass_arguments(&function.params, function.mutated());
    body += &timed(&format!("{path}::{}({arguments})", spelling.function(&function.name)), &function.returns);
    if function.replies_with_pair() {
        body += "call.reply_with_list();\n";
    }
    if function.returns_node {
        body += "call.reply(::judge::runtime::node_value(&returned));\n";
    } else if function.returns != Type::Void {
        body += reply_with_returned(&function.returns);
    }
    if let Some(index) = function.mutated() {
        body += &format!("call.reply(a{index});\n");
    }
    body.extend(shared_tree.map(|_| "call.discard(kept);\n"));
    body
}

fn call_class(class: &Class, spelling: &Spelling) -> String {
    let mut body = format!("call.reply_with_list();\ncall.next_call();\n{}", read_arguments(&class.constructor));
    let owner = spelling.owner.as_deref().unwrap_or(&class.name);
    body += &timed(&format!("{owner}::new({})", pass_arguments(&class.constructor, None)), &Type::Void);
    body += "let mut object = returned;\ncall.reply(());\nwhile let Some(name) = call.next_call() {\nmatch name {\n";
    for method in &class.methods {
        let call = format!("object.{}({})", spelling.function(&method.name), pass_arguments(&method.params, None));
        body += &format!(
            "\"{}\" => {{\n{}{}{}}}\n",
            method.name,
            read_arguments(&method.params),
            timed(&call, &method.returns),
            reply_with_returned(&method.returns)
        );
    }
    body + "_ => unreachable!(),\n}\n}\n"
}
