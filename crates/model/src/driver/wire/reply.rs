//! Reads the reply to a traced call. Nothing in it is trusted, and each error says why the answer is wrong.

use super::request::{Sender, Sent};
use super::table::{DELETED, describe, index_value, read_link, read_table};
use crate::driver::plan::Holds;
use crate::problem::{Function, Param, Signature};
use crate::support::text::shortened;
use crate::value::{ArrayText, Node, Nodes, Type, Value, normalise, split_array};
use serde_json::Value as Json;

/// In the place of an argument that the driver gave away.
const UNSEEN: &str = "{}";

pub struct Received {
    /// What a call that is not traced would have replied.
    pub answer: String,
    /// For a checker that asks: an array of every argument after the call, and then of the nodes that were reused.
    pub aftermath: Option<String>,
}

/// No driver writes such a reply.
fn unreadable<E>(_: E) -> String {
    "its answer cannot be read".into()
}

pub fn receive(signature: &Signature, input: &str, reply: &str) -> Result<Received, String> {
    let items = split_array(reply).map_err(unreadable)?;
    let (table, items) = items.split_last().ok_or_else(|| unreadable(()))?;
    let Some(function) = signature.function() else {
        return Ok(Received { answer: format!("[{}]", items.join(",")), aftermath: None });
    };

    let mut sender = Sender::new(signature);
    let sent = sender.arguments(&function.params, &split_array(input).map_err(unreadable)?).map_err(unreadable)?;
    let nodes = match &sender.class {
        Some(class) => read_table(class, table).filter(|nodes| nodes.0.len() >= sender.nodes.0.len()),
        None => Some(Nodes::default()),
    };
    let mut items = items.iter().copied();
    let returned = items.next();
    // The reply has an item for each parameter that the solution got.
    let left: Option<Vec<&str>> =
        function.params.iter().map(|param| if param.is_secret() { Some(UNSEEN) } else { items.next() }).collect();
    let (Some(nodes), Some(returned), Some(left)) = (nodes, returned, left) else { return Err(unreadable(())) };
    Receiver { function, sender, sent, left, nodes }.receive(returned)
}

/// The aftermath of an answer that a person wrote: the arguments are as they were, and no node is known.
pub fn untraced_aftermath(input: &str) -> String {
    ArrayText::default().items_of(input).item("[]").finish()
}

struct Receiver<'a> {
    function: &'a Function,
    /// It has the nodes as they were before the call.
    sender: Sender,
    /// For each parameter, what it was sent as and what the call left in it.
    sent: Vec<Sent<'a>>,
    left: Vec<&'a str>,
    nodes: Nodes,
}

impl Receiver<'_> {
    fn receive(&self, returned: &str) -> Result<Received, String> {
        let function = self.function;
        let mut answer_nodes = Vec::new();
        let mut answer = if function.returns_node && self.sender.is_in_table(&function.returns) {
            self.node_of_input(returned)?
        } else {
            self.written(&function.returns, returned, &mut answer_nodes)?
        };
        if let Some(index) = function.mutated() {
            answer_nodes.clear();
            let mutated = self.written(&function.params[index].kind, self.seen(index), &mut answer_nodes)?;
            answer = if function.replies_with_pair() { format!("[{answer},{mutated}]") } else { mutated };
        }
        if function.returns_copy {
            self.ensure_copied(&answer_nodes)?;
        }
        for (index, param) in function.params.iter().enumerate().filter(|(_, param)| function.must_keep(param)) {
            if let Some(change) = self.change_in(index, param) {
                return Err(format!("it must leave {} as it was, but {change}", param.name));
            }
        }
        let aftermath = if function.check_after { Some(self.aftermath(&answer_nodes)?) } else { None };
        Ok(Received { answer, aftermath })
    }

    fn is_of_input(&self, row: usize) -> bool {
        row < self.sender.nodes.0.len()
    }

    /// An argument as the reply has it, or else as it was sent.
    fn seen(&self, index: usize) -> &str {
        if self.left[index] == UNSEEN { &self.sent[index].text } else { self.left[index] }
    }

    fn row(&self, text: &str) -> Result<Option<usize>, String> {
        let cell: Json = serde_json::from_str(text).map_err(unreadable)?;
        read_link(&cell, self.nodes.0.len()).ok_or_else(|| format!("it gave {}, and a node was due", describe(&cell)))
    }

    /// A value with its nodes in LeetCode's notation. Their rows are added to `order`.
    fn written(&self, kind: &Type, text: &str, order: &mut Vec<usize>) -> Result<String, String> {
        if !self.sender.is_in_table(kind) {
            return Ok(text.into());
        }
        let Some(item_kind) = kind.item() else {
            let written = self.nodes.write(kind, self.row(text)?)?;
            order.extend(written.order);
            return Ok(written.value.to_string());
        };
        let mut array = ArrayText::default();
        for item in split_array(text).map_err(|_| "it gave no list, and a list of nodes was due")? {
            array = array.item(&self.written(item_kind, item, order)?);
        }
        Ok(array.finish())
    }

    /// A tree's node is known by its value, and a list's by its position in the first list.
    fn node_of_input(&self, text: &str) -> Result<String, String> {
        let Some(row) = self.row(text)? else {
            return Ok(if self.function.returns_position() { "-1" } else { "null" }.into());
        };
        let Some(node) = self.sender.nodes.0.get(row) else {
            return Err("it returned a new node, and one of the input's own was due".into());
        };
        if !self.function.returns_position() {
            return Ok(node.value.to_string());
        }
        let index = self.function.first_list().ok_or_else(|| unreadable(()))?;
        match self.sender.nodes.chain(self.row(&self.sent[index].text)?).iter().position(|&other| other == row) {
            Some(position) => Ok(position.to_string()),
            None => {
                let list = &self.function.params[index].name;
                Err(format!("it returned a node with the value {} that is not in {list}", node.value))
            }
        }
    }

    fn ensure_copied(&self, answer_nodes: &[usize]) -> Result<(), String> {
        let mut is_seen = vec![false; self.nodes.0.len()];
        for &row in answer_nodes {
            let value = self.nodes.0[row].value;
            if self.is_of_input(row) {
                return Err(format!("a copy is due, but the answer holds the input's own node with the value {value}"));
            }
            if std::mem::replace(&mut is_seen[row], true) {
                return Err(format!("a copy is due, but one node with the value {value} stands in two places"));
            }
        }
        Ok(())
    }

    fn change_in(&self, index: usize, param: &Param) -> Option<String> {
        let Some(class) = self.sender.class.as_ref().filter(|_| self.sender.is_in_table(&param.kind)) else {
            return match self.argument_after(index, param) {
                Ok(after) if after == self.sent[index].written => None,
                Ok(after) => Some(format!("changed it to {}", shortened(&after, 60))),
                Err(why) => Some(format!("changed it: {why}")),
            };
        };
        for (position, row) in self.sent[index].rows.clone().enumerate() {
            let (before, after): (&Node, &Node) = (&self.sender.nodes.0[row], &self.nodes.0[row]);
            let was_given_away = self.left[index] == UNSEEN && after.fault.as_deref() == Some(DELETED);
            if before == after || was_given_away {
                continue;
            }
            let mut link_fields = class.fields.iter().filter(|field| matches!(field.holds, Holds::Link | Holds::Links));
            let changed_link = before.links.iter().zip(&after.links).position(|(before, after)| before != after);
            let field = changed_link.and_then(|link| link_fields.nth(link));
            let what = field.map_or(String::new(), |field| format!("`{}` of ", field.name));
            return Some(format!("changed {what}node {position} (value {})", before.value));
        }
        None
    }

    fn aftermath(&self, answer_nodes: &[usize]) -> Result<String, String> {
        let mut aftermath = ArrayText::default();
        for (index, param) in self.function.params.iter().enumerate() {
            let after = self.argument_after(index, param);
            aftermath = aftermath.item(&after.map_err(|why| format!("in {} after the call, {why}", param.name))?);
        }
        let origin = |&row: &usize| index_value(Some(row).filter(|&row| self.is_of_input(row)));
        Ok(aftermath.item(&Value::List(answer_nodes.iter().map(origin).collect()).to_string()).finish())
    }

    /// As canonical text. What cannot be seen is taken to be as it was.
    fn argument_after(&self, index: usize, param: &Param) -> Result<String, String> {
        let Sent { written, rows, .. } = &self.sent[index];
        let is_freed = |row: usize| self.nodes.0[row].fault.as_deref() == Some(DELETED);
        let is_unseen = self.left[index] == UNSEEN && (rows.is_empty() || rows.clone().any(is_freed));
        if is_unseen || param.is_secret() || param.node_of.is_some() || self.function.hides_behind_oracle(param) {
            return Ok((*written).into());
        }
        if param.kind == Type::ListNode && self.function.has_shared_lists() {
            let chain = self.nodes.chain(self.row(self.seen(index))?);
            return Ok(Value::List(chain.iter().map(|&row| Value::Int(self.nodes.0[row].value)).collect()).to_string());
        }
        let text = if param.kind == *param.written_as() {
            self.written(&param.kind, self.seen(index), &mut Vec::new())?
        } else {
            self.nodes.write(param.written_as(), self.row(self.seen(index))?)?.value.to_string()
        };
        let mut canonical = String::new();
        normalise(&text, param.written_as(), false, &mut canonical).map_err(|fault| fault.to_string())?;
        Ok(canonical)
    }
}
