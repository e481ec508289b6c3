//! The Rust with which a driver takes nodes from the table of a traced call, and writes them back.

use super::plan::{Argument, NodeClass};
use crate::value::Type;

/// The table of one driver, which has it in the variable `table`.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub class: Option<&'a NodeClass>,
    /// Whether its nodes are LeetCode's boxed `ListNode`, of which the driver can keep no handle.
    pub is_boxed: bool,
}

impl Table<'_> {
    pub fn holds(&self, kind: &Type) -> bool {
        self.class.is_some_and(|class| class.kind == *kind.base())
    }

    pub fn read(&self) -> String {
        match self.class {
            Some(_) if self.is_boxed => "let mut table: ::judge::runtime::BoxTable = call.argument();\n".into(),
            Some(class) => format!("let mut table: ::judge::runtime::Table<{}> = call.argument();\n", class.name),
            None => "let table: Vec<i32> = call.argument();\n".into(),
        }
    }

    /// An expression that takes the next argument, which holds nodes.
    pub fn take(&self, kind: &Type) -> String {
        let indices = "Vec<".repeat(kind.depth()) + "Option<i32>" + &">".repeat(kind.depth());
        let node = if self.is_boxed { "table.list::<ListNode>(x)" } else { "table.node(x)" };
        format!("{{ let x: {indices} = call.argument(); {} }}", for_each_node(kind, "into_iter", node))
    }

    /// Replies with the indices of the nodes in `variable`.
    pub fn reply(&self, kind: &Type, variable: &str) -> String {
        let indices = for_each_node(kind, "iter", "table.index_of(x)");
        format!("call.reply({{ let x = &{variable}; {indices} }});\n")
    }

    pub fn reply_with_itself(&self, holds_result: bool) -> String {
        match self.class {
            Some(_) if !self.is_boxed => format!("call.reply_table(table, {holds_result});\n"),
            _ => "call.reply(table);\n".into(),
        }
    }

    /// What is passed by value is out of sight after the call.
    pub fn reply_with_argument(&self, argument: &Argument, variable: &str) -> String {
        if !argument.by_reference {
            return "call.reply_unseen();\n".into();
        }
        if !self.holds(&argument.kind) {
            return format!("call.reply({variable});\n");
        }
        let discard = if self.is_boxed { format!("call.discard({variable});\n") } else { String::new() };
        self.reply(&argument.kind, variable) + &discard
    }
}

/// An expression that puts `of_node` in the place of each `x`, within as many arrays as the type has.
fn for_each_node(kind: &Type, iterate: &str, of_node: &str) -> String {
    match kind.item() {
        Some(item) => format!("x.{iterate}().map(|x| {}).collect::<Vec<_>>()", for_each_node(item, iterate, of_node)),
        None => of_node.into(),
    }
}
