//! A signature as C++ source: LeetCode's starter, and an outline for error messages.

use super::DIALECT;
use crate::language::common::node_notes;
use judge_model::problem::{Param, Signature};
use judge_model::value::Type;

pub const LIST_NODE: &str = "struct ListNode {
    int val;
    ListNode *next;
    ListNode(int x = 0, ListNode *next = nullptr) : val(x), next(next) {}
};";

pub const TREE_NODE: &str = "struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int x = 0, TreeNode *left = nullptr, TreeNode *right = nullptr) : val(x), left(left), right(right) {}
};";

fn cpp_type(kind: &Type) -> String {
    match kind {
        Type::Integer => "int".into(),
        Type::Long => "long long".into(),
        Type::Boolean => "bool".into(),
        Type::Character => "char".into(),
        Type::Double | Type::String | Type::Void => kind.to_string(),
        Type::ListNode | Type::TreeNode => format!("{kind}*"),
        Type::Array(item) => format!("vector<{}>", cpp_type(item)),
    }
}

fn header(name: &str, params: &[Param], mutated: Option<usize>) -> String {
    let declare = |(index, param): (usize, &Param)| {
        let lent = param.kind.item().is_some() || (mutated == Some(index) && param.kind == Type::String);
        format!("{}{} {}", cpp_type(&param.kind), if lent { "&" } else { "" }, DIALECT.identifier(&param.name))
    };
    format!("{}({})", DIALECT.identifier(name), Vec::from_iter(params.iter().enumerate().map(declare)).join(", "))
}

fn with_bodies(signature: &Signature, body: &str) -> String {
    let (class, headers) = match signature {
        Signature::Function(entry) => {
            let header = header(&entry.name, &entry.params, entry.mutated());
            ("Solution", vec![format!("{} {header}", cpp_type(&entry.returns))])
        }
        Signature::Class(class) => {
            let constructor = class.round_trip.is_none().then(|| header(&class.name, &class.constructor, None));
            let methods = class.methods.iter();
            let methods =
                methods.map(|each| format!("{} {}", cpp_type(&each.returns), header(&each.name, &each.params, None)));
            (&*class.name, constructor.into_iter().chain(methods).collect())
        }
    };
    let members = Vec::from_iter(headers.iter().map(|header| format!("    {header} {body}\n")));
    format!("class {} {{\npublic:\n{}}};\n", DIALECT.identifier(class), members.join("\n"))
}

pub fn outline(signature: &Signature) -> String {
    with_bodies(signature, "{ … }").trim_end().into()
}

pub fn starter(signature: &Signature) -> String {
    let body = "{\n        throw logic_error(\"not yet implemented\");\n    }";
    node_notes(signature, "//", LIST_NODE, TREE_NODE) + &with_bodies(signature, body)
}
