//! A signature as Rust source: LeetCode's starter, and outlines for error messages.

use heck::ToSnakeCase;
use judge_model::driver::rust_type;
use judge_model::problem::{Param, Shape, Signature};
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

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
    for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try type \
    typeof unsafe unsized use virtual where while yield";

fn identifier(name: &str) -> String {
    let name = name.to_snake_case();
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("r#{name}") } else { name }
}

fn header(name: &str, receiver: Option<&str>, params: &[Param], mutated: Option<usize>, returns: &str) -> String {
    let declare = |(index, param): (usize, &Param)| {
        let borrow = if param.by_reference || mutated == Some(index) { "&mut " } else { "" };
        format!("{}: {borrow}{}", identifier(&param.name), rust_type(&param.kind))
    };
    let params: Vec<String> =
        receiver.map(str::to_owned).into_iter().chain(params.iter().enumerate().map(declare)).collect();
    let returns = if returns == "()" { String::new() } else { format!(" -> {returns}") };
    format!("fn {}({}){returns}", identifier(name), params.join(", "))
}

fn with_bodies(signature: &Signature, body: &str) -> String {
    match signature {
        Signature::Function(function) => {
            let header =
                header(&function.name, None, &function.params, function.mutated(), &rust_type(&function.returns));
            format!("impl Solution {{\n    pub {header} {body}\n}}\n")
        }
        Signature::Class(class) => {
            let methods = class.methods.iter().map(|method| {
                header(&method.name, Some("&mut self"), &method.params, None, &rust_type(&method.returns))
            });
            let headers = [header("new", None, &class.constructor, None, "Self")].into_iter().chain(methods);
            let functions: Vec<String> = headers.map(|header| format!("    {header} {body}\n")).collect();
            format!("struct {0} {{}}\n\nimpl {0} {{\n{1}}}\n", class.name, functions.join("\n"))
        }
    }
}

pub fn outline(signature: &Signature) -> String {
    with_bodies(signature, "{ … }").trim_end().into()
}

pub fn starter(signature: &Signature) -> String {
    let notes = [(Type::ListNode, LIST_NOTE), (Type::TreeNode, TREE_NOTE)];
    let notes: String = notes.iter().filter(|(kind, _)| signature.uses(kind)).map(|(_, note)| *note).collect();
    notes + &with_bodies(signature, "{\n        todo!()\n    }")
}

pub fn rules_outline(signature: &Signature) -> String {
    let Shape::Arguments { params, answer } = signature.shape() else {
        return "fn validate(calls: &[Call]) -> Result<(), String>\nfn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>)".into();
    };
    let lent = |kind: &Type| format!("{}{}", if kind.is_scalar() { "" } else { "&" }, rust_type(kind));
    let list = |write: &dyn Fn(&Type) -> String| {
        Vec::from_iter(params.iter().map(|param| format!("{}: {}", identifier(&param.name), write(param.written_as()))))
            .join(", ")
    };
    let (read, changed, answer) = (list(&lent), list(&|kind| format!("&mut {}", rust_type(kind))), lent(answer));
    format!(
        "fn validate({read}) -> Result<(), String>\nfn generate(random: &mut Random, kind: &str, {changed})\n\
         fn check({read}, expected: {answer}, actual: {answer}) -> Result<(), String>\n\
         fn explain({read}, row: usize, column: usize) -> String"
    )
}
