//! What every Rust driver has in common: LeetCode's types, and the module that holds the driver's code.
//!
//! A driver is included after the solution's own text, in a module that also names a `JudgeEntry`.

use super::plan::records;
use super::supplied::{NESTED_INTEGER_ACCESS, record_access};
use crate::problem::Signature;
use crate::value::{Linked, Type};

const BOXED_LIST: &str = "
    #[derive(PartialEq, Eq, Clone, Debug)]
    pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
    impl ListNode { #[inline] pub fn new(val: i32) -> Self { ListNode { next: None, val } } }";

const TREE: &str = "
    #[derive(Debug, PartialEq, Eq)]
    pub struct TreeNode { pub val: i32, pub left: Option<Rc<RefCell<TreeNode>>>, pub right: Option<Rc<RefCell<TreeNode>>> }
    impl TreeNode { #[inline] pub fn new(val: i32) -> Self { TreeNode { val, left: None, right: None } } }";

/// What every solution sees.
pub fn usual_prelude() -> String {
    prelude(&format!("{BOXED_LIST}{TREE}"))
}

/// Imported by glob, so that a solution's own definitions win.
fn prelude(definitions: &str) -> String {
    format!(
        "
#[allow(warnings, clippy::all)]
mod judge_prelude {{
    pub use ::std::{{cell::RefCell, cmp::{{Reverse, max, min}}, collections::*, rc::Rc}};
    pub struct Solution;{definitions}
}}
use judge_prelude::*;
"
    )
}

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

pub fn rust_type(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::NodeValue => "i32".into(),
        Type::Long => "i64".into(),
        Type::Double => "f64".into(),
        Type::Boolean => "bool".into(),
        Type::Character => "char".into(),
        Type::String => "String".into(),
        Type::ListNode => "Option<Box<ListNode>>".into(),
        Type::TreeNode => "Option<Rc<RefCell<TreeNode>>>".into(),
        Type::Void => "()".into(),
        Type::Array(item, _) => format!("Vec<{}>", rust_type(item)),
        Type::Linked(_) => "Option<Rc<RefCell<Node>>>".into(),
        Type::NestedInteger | Type::Record(_) | Type::Oracle(_) => kind.to_string(),
    }
}

/// The type of a solution's parameter or result. Lists that share nodes cannot be boxed.
pub fn solution_type(kind: &Type, shares_lists: bool) -> String {
    let usual = rust_type(kind);
    match kind {
        Type::Oracle(_) => format!("&{usual}"),
        _ if shares_lists => usual.replace("Box<ListNode>", "Rc<RefCell<ListNode>>"),
        _ => usual,
    }
}

/// The type in which a rules file sees a value. A linked structure comes as a case writes it.
pub fn rules_type(kind: &Type) -> String {
    match kind {
        Type::Linked(Linked::RandomList) => "Vec<Vec<Option<i32>>>".into(),
        Type::Linked(Linked::Graph) => "Vec<Vec<i32>>".into(),
        Type::Linked(Linked::NaryTree | Linked::NextTree) => "Vec<Option<i32>>".into(),
        Type::Linked(Linked::QuadTree) => "Vec<Option<Vec<i32>>>".into(),
        _ => rust_type(kind),
    }
}

/// What one driver has beyond the usual.
#[derive(Default)]
pub struct Extras {
    /// For the prelude.
    pub definitions: String,
    /// Whether they hold a `ListNode` that takes the place of the boxed one.
    pub replaces_list: bool,
    /// Whether the user's file does without `ListNode` and `TreeNode`.
    pub names_no_node: bool,
    /// For the driver's module.
    pub items: String,
}

/// The prelude, and a module in which `body` implements `Solver::answer`.
pub fn driver_module(signature: &Signature, extras: &Extras, body: &str) -> String {
    let mut items = extras.items.clone();
    if signature.uses(&Type::ListNode) && !extras.replaces_list {
        items += LIST_ACCESS;
    }
    if signature.uses(&Type::TreeNode) || signature.uses(&Type::Linked(Linked::NextTree)) {
        items += TREE_ACCESS;
    }
    if signature.uses(&Type::NestedInteger) {
        items += NESTED_INTEGER_ACCESS;
    }
    items.extend(records(signature).iter().map(record_access));
    let mut definitions = extras.definitions.clone();
    // Checking the two types takes rustc a tenth of a small build.
    let needs_nodes = !extras.names_no_node || [&definitions, &items, body].iter().any(|code| code.contains("Node"));
    if needs_nodes {
        definitions += TREE;
        if !extras.replaces_list {
            definitions += BOXED_LIST;
        }
    }
    let prelude = prelude(&definitions);
    format!(
        "{prelude}
#[allow(warnings, clippy::all)]
mod judge_driver {{
    use super::*;
    use ::std::{{cell::RefCell, hint::black_box, rc::Rc}};
    {items}
    impl ::judge::solutions::Solver for JudgeEntry {{
        fn answer(call: &mut ::judge::runtime::Call) {{
{body}
        }}
    }}
}}
"
    )
}
