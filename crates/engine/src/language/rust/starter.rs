//! A signature as Rust source: LeetCode's starter, and outlines for error messages.

use judge_model::driver::plan::{CallPlan, OraclePlan, OracleStyle};
use judge_model::driver::{oracle_header, rules_type, rust_name, solution_type, supplied_types};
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
";

const SHARING_IMPORTS: &str = "use std::cell::RefCell;\nuse std::rc::Rc;\n\n";

const DESIGN_RULES: &str = "fn validate(calls: &[Call]) -> Result<(), String>
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>)";

pub fn starter(signature: &Signature) -> String {
    let mut code = String::new();
    if signature.uses(&Type::ListNode) && !signature.has_shared_lists() {
        code += LIST_NOTE;
    }
    if signature.uses(&Type::TreeNode) {
        code += TREE_NOTE;
    }
    let plan = CallPlan::new(signature, None, &str::to_owned);
    let supplied =
        supplied_types(&plan, signature.has_shared_lists()) + &plan.oracle.as_ref().map_or(String::new(), oracle_note);
    if !supplied.is_empty() {
        code += "// The judge supplies this:\n";
        code.extend(supplied.lines().map(|line| format!("// {line}\n")));
    }
    let functions = with_bodies(signature, "{\n        todo!()\n    }");
    if functions.contains("Rc<") {
        code += SHARING_IMPORTS;
    }
    code + &functions
}

/// It compiles, because a practice folder gives it to the editor.
fn oracle_note(oracle: &OraclePlan) -> String {
    let functions = |indent: &str, receiver: &str| {
        let function = |method| format!("{indent}{} {{ unimplemented!() }}\n", oracle_header(method, receiver));
        oracle.methods.iter().map(function).collect::<String>()
    };
    match oracle.style {
        OracleStyle::Functions => functions("", ""),
        OracleStyle::Inherited => format!("impl Solution {{\n{}}}\n", functions("    ", "&self")),
        OracleStyle::Object => {
            format!("pub struct {0};\nimpl {0} {{\n{1}}}\n", oracle.name, functions("    ", "&self"))
        }
    }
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
    let shares_lists = function.has_shared_lists();
    let mut params = declare_params(&function.params, function.mutated(), shares_lists);
    if function.oracle.as_ref().is_some_and(|oracle| oracle.inherited && oracle.param.is_none()) {
        params.insert(0, "&self".into());
    }
    let header = header(&function.name, &params, &function.returns, shares_lists);
    format!("impl Solution {{\n    pub {header} {body}\n}}\n")
}

fn design_struct(class: &Class, body: &str) -> String {
    let constructor_params = declare_params(&class.constructor, None, false).join(", ");
    let mut functions = vec![format!("    fn new({constructor_params}) -> Self {body}\n")];
    for method in &class.methods {
        let mut params = vec!["&mut self".to_owned()];
        params.extend(declare_params(&method.params, None, false));
        functions.push(format!("    {} {body}\n", header(&method.name, &params, &method.returns, false)));
    }
    let name = &class.name;
    format!("struct {name} {{}}\n\nimpl {name} {{\n{}}}\n", functions.join("\n"))
}

fn header(name: &str, params: &[String], returns: &Type, shares_lists: bool) -> String {
    let mut header = format!("fn {}({})", rust_name(name), params.join(", "));
    if *returns != Type::Void {
        header += &format!(" -> {}", solution_type(returns, shares_lists));
    }
    header
}

fn declare_params(params: &[Param], mutated: Option<usize>, shares_lists: bool) -> Vec<String> {
    let mut declared = Vec::new();
    for (index, param) in params.iter().enumerate() {
        let borrow = if param.by_reference || mutated == Some(index) { "&mut " } else { "" };
        declared.push(format!("{}: {borrow}{}", rust_name(&param.name), solution_type(&param.kind, shares_lists)));
    }
    declared
}

/// The functions that a rules file may define.
pub fn rules_outline(signature: &Signature) -> String {
    let (params, answer) = match signature.shape() {
        Shape::Arguments { params, answer } => (params, answer),
        Shape::Calls(class) => return design_rules_outline(class),
    };
    let input = rule_params(params, read_only_type);
    let mutable_input = rule_params(params, |kind| format!("&mut {}", rules_type(kind)));
    let answer = read_only_type(answer);
    let after = if signature.function().is_some_and(|function| function.check_after) { ", after: &After" } else { "" };
    let mut outline = format!(
        "fn validate({input}) -> Result<(), String>\n\
         fn generate(random: &mut Random, kind: &str, {mutable_input})\n\
         fn check({input}, expected: {answer}, actual: {answer}{after}) -> Result<(), String>\n\
         fn explain({input}, row: usize, column: usize) -> String"
    );
    for method in signature.oracle().iter().flat_map(|oracle| &oracle.methods) {
        let all_params = rule_params(&[params, &method.params].concat(), read_only_type);
        let (name, returns) = (rust_name(&method.name), rules_type(&method.returns));
        outline += &format!("\nfn {name}({all_params}) -> Result<{returns}, String>");
    }
    outline
}

fn design_rules_outline(class: &Class) -> String {
    let Some(kind) = class.random_type().map(rules_type) else { return DESIGN_RULES.into() };
    format!("{DESIGN_RULES}\nfn check(calls: &[Call], expected: &[{kind}], actual: &[{kind}]) -> Result<(), String>")
}

fn rule_params(params: &[Param], type_of: fn(&Type) -> String) -> String {
    let mut declared = Vec::new();
    for param in params {
        declared.push(format!("{}: {}", rust_name(&param.name), type_of(param.written_as())));
    }
    declared.join(", ")
}

fn read_only_type(kind: &Type) -> String {
    if kind.is_scalar() { rules_type(kind) } else { format!("&{}", rules_type(kind)) }
}
