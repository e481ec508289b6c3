//! A signature as Rust source: LeetCode's starter, and outlines for error messages.

use crate::language::common::ReservedWords;
use heck::ToSnakeCase;
use judge_model::driver::rust_type;
use judge_model::problem::{Class, Function, Param, Shape, Signature};
use judge_model::value::Type;

const LIST_NOTE: &str = "// The judge supplies this, as LeetCode does:
// pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
// ListNode::new(val) makes a node with no successor.
";

const TREE_NOTE: &str = "// The judge supplies this, as LeetCode does:
// pub struct TreeNode {
//     pub val: i32,
//     pub left: Option<Rc<RefCell<TreeNode>>>,
//     pub right: Option<Rc<RefCell<TreeNode>>>,
// }
// TreeNode::new(val) makes a leaf.
use std::cell::RefCell;
use std::rc::Rc;

";

const RESERVED: ReservedWords = ReservedWords(
    "abstract as async await become box break const continue do dyn else enum extern false final fn for gen if impl in
     let loop macro match mod move mut override priv pub ref return static struct trait true try type typeof unsafe
     unsized use virtual where while yield",
);

const DESIGN_RULES: &str = "fn validate(calls: &[Call]) -> Result<(), String>
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>)";

pub fn starter(signature: &Signature) -> String {
    let mut code = String::new();
    if signature.uses(&Type::ListNode) {
        code += LIST_NOTE;
    }
    if signature.uses(&Type::TreeNode) {
        code += TREE_NOTE;
    }
    code + &with_bodies(signature, "{\n        todo!()\n    }")
}

pub fn outline(signature: &Signature) -> String {
    with_bodies(signature, "{ … }").trim_end().into()
}

fn with_bodies(signature: &Signature, body: &str) -> String {
    match signature {
        Signature::Function(function) => solution_impl(function, body),
        Signature::Class(class) => design_struct(class, body),
    }
}

fn solution_impl(function: &Function, body: &str) -> String {
    let params = declare_params(&function.params, function.mutated());
    let header = header(&function.name, &params, &function.returns);
    format!("impl Solution {{\n    pub {header} {body}\n}}\n")
}

fn design_struct(class: &Class, body: &str) -> String {
    let constructor_params = declare_params(&class.constructor, None).join(", ");
    let mut functions = vec![format!("    fn new({constructor_params}) -> Self {body}\n")];
    for method in &class.methods {
        let mut params = vec!["&mut self".to_owned()];
        params.extend(declare_params(&method.params, None));
        functions.push(format!("    {} {body}\n", header(&method.name, &params, &method.returns)));
    }
    let name = &class.name;
    format!("struct {name} {{}}\n\nimpl {name} {{\n{}}}\n", functions.join("\n"))
}

fn header(name: &str, params: &[String], returns: &Type) -> String {
    let mut header = format!("fn {}({})", identifier(name), params.join(", "));
    if *returns != Type::Void {
        header += &format!(" -> {}", rust_type(returns));
    }
    header
}

fn declare_params(params: &[Param], mutated: Option<usize>) -> Vec<String> {
    let mut declared = Vec::new();
    for (index, param) in params.iter().enumerate() {
        let borrow = if param.by_reference || mutated == Some(index) { "&mut " } else { "" };
        declared.push(format!("{}: {borrow}{}", identifier(&param.name), rust_type(&param.kind)));
    }
    declared
}

fn identifier(name: &str) -> String {
    let name = name.to_snake_case();
    if RESERVED.contains(&name) { format!("r#{name}") } else { name }
}

/// The functions that a rules file may define.
pub fn rules_outline(signature: &Signature) -> String {
    let Shape::Arguments { params, answer } = signature.shape() else { return DESIGN_RULES.into() };
    let input = rule_params(params, read_only_type);
    let mutable_input = rule_params(params, |kind| format!("&mut {}", rust_type(kind)));
    let answer = read_only_type(answer);
    format!(
        "fn validate({input}) -> Result<(), String>\n\
         fn generate(random: &mut Random, kind: &str, {mutable_input})\n\
         fn check({input}, expected: {answer}, actual: {answer}) -> Result<(), String>\n\
         fn explain({input}, row: usize, column: usize) -> String"
    )
}

fn rule_params(params: &[Param], type_of: fn(&Type) -> String) -> String {
    let mut declared = Vec::new();
    for param in params {
        declared.push(format!("{}: {}", identifier(&param.name), type_of(param.written_as())));
    }
    declared.join(", ")
}

fn read_only_type(kind: &Type) -> String {
    if kind.is_scalar() { rust_type(kind) } else { format!("&{}", rust_type(kind)) }
}
