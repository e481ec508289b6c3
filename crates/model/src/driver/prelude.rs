//! What every Rust driver has in common: LeetCode's types, and the module that holds the driver's code.
//!
//! A driver is included after the solution's own text, in a module that also names a `JudgeEntry`.

use crate::problem::Signature;
use crate::value::Type;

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
        Type::Array(item, _) => format!("Vec<{}>", rust_type(item)),
        Type::Linked(_) => "Option<Rc<RefCell<Node>>>".into(),
        Type::NestedInteger | Type::Record(_) | Type::Oracle(_) => kind.to_string(),
    }
}

/// The prelude, and a module in which `body` implements `Solver::answer`.
pub fn driver_module(signature: &Signature, body: &str) -> String {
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
