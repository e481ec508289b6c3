//! Makes the request for an input.

use super::table::{index_value, write_table};
use crate::driver::plan::NodeClass;
use crate::problem::{Class, Function, Param, Signature};
use crate::value::{self, ArrayText, Fault, Nodes, Type, Value, split_array};
use std::borrow::Cow;
use std::ops::Range;

/// What a worker is sent for a canonical input.
pub fn request<'a>(signature: &Signature, input: &'a str) -> Result<Cow<'a, str>, Fault> {
    let is_traced = signature.is_traced();
    let withholds = |function: &Function| function.oracle.is_some() || function.params.iter().any(Param::is_secret);
    if !is_traced && !signature.function().is_some_and(withholds) {
        return Ok(Cow::Borrowed(input));
    }
    let mut sender = Sender::new(signature);
    let items = match signature {
        Signature::Function(function) => sender.passed_arguments(function, input)?,
        Signature::Class(class) => sender.calls(class, input)?,
    };
    let mut request = ArrayText::default();
    if is_traced {
        let table = sender.class.as_ref().map_or("[]".into(), |class| write_table(class, &sender.nodes));
        request = request.item(&table);
    }
    for item in &items {
        request = request.item(item);
    }
    Ok(Cow::Owned(request.finish()))
}

/// Moves the nodes of an input into a table.
pub(super) struct Sender {
    pub class: Option<NodeClass>,
    pub nodes: Nodes,
}

/// One parameter's value, on its way to a worker.
pub(super) struct Sent<'a> {
    /// As the input has it.
    pub written: &'a str,
    /// With indices in the place of its nodes.
    pub text: String,
    /// The rows of its own nodes.
    pub rows: Range<usize>,
}

impl Sender {
    pub fn new(signature: &Signature) -> Self {
        Self { class: signature.traced_type().as_ref().and_then(NodeClass::of), nodes: Nodes::default() }
    }

    pub fn is_in_table(&self, kind: &Type) -> bool {
        self.class.as_ref().is_some_and(|class| class.kind == *kind.base())
    }

    fn passed_arguments(&mut self, function: &Function, input: &str) -> Result<Vec<String>, Fault> {
        let mut passed = Vec::new();
        for (param, sent) in function.params.iter().zip(self.arguments(&function.params, &split_array(input)?)?) {
            if function.hides_behind_oracle(param) {
                passed.push("null".into());
            } else if !param.is_secret() {
                passed.push(sent.text);
            }
        }
        Ok(passed)
    }

    fn calls(&mut self, class: &Class, input: &str) -> Result<Vec<String>, Fault> {
        let mut calls = Vec::new();
        for call in split_array(input)? {
            let items = split_array(call)?;
            let name = items.first().map_or("", |name| name.trim_matches('"'));
            let Some((params, _)) = class.call(name) else { return Err(Fault::at(call, "no such method")) };
            let mut text = ArrayText::call(name);
            for sent in self.arguments(params, &items[1..])? {
                text = text.item(&sent.text);
            }
            calls.push(text.finish());
        }
        Ok(calls)
    }

    /// One for each parameter, the secret ones included.
    pub fn arguments<'a>(&mut self, params: &[Param], arguments: &[&'a str]) -> Result<Vec<Sent<'a>>, Fault> {
        let mut all: Vec<Sent> = Vec::new();
        for (param, &written) in params.iter().zip(arguments) {
            let first_row = self.nodes.0.len();
            let text = match param.tree_among(params) {
                _ if param.secret || !self.is_in_table(&param.kind) => written.into(),
                Some(tree) => index_value(self.node_with_value(&all[tree], written)).to_string(),
                None => {
                    let value = value::parse(written, param.written_as())?;
                    self.place(&param.kind, &value).map_err(|message| Fault::at(written, message))?.to_string()
                }
            };
            let sent = Sent { written, text, rows: first_row..self.nodes.0.len() };
            for (earlier, list) in params.iter().zip(&mut all) {
                if param.cycle_of.as_ref() == Some(&earlier.name) {
                    let position = written.parse::<usize>().ok();
                    self.continue_list(list, position.and_then(|position| list.rows.clone().nth(position)));
                } else if param.tail_of.contains(&earlier.name) {
                    self.continue_list(list, sent.rows.clone().next());
                }
            }
            all.push(sent);
        }
        Ok(all)
    }

    fn place(&mut self, kind: &Type, value: &Value) -> Result<Value, String> {
        let Some(item_kind) = kind.item() else { return Ok(index_value(self.nodes.read(kind, value)?)) };
        let items: Result<Vec<Value>, String> = value.items().iter().map(|item| self.place(item_kind, item)).collect();
        Ok(Value::List(items?))
    }

    fn node_with_value(&self, tree: &Sent, value: &str) -> Option<usize> {
        let value: i64 = value.parse().ok()?;
        tree.rows.clone().find(|&row| self.nodes.0[row].value == value)
    }

    /// Makes `next` follow the last node of `list`. An empty list then starts there.
    fn continue_list(&mut self, list: &mut Sent, next: Option<usize>) {
        match list.rows.clone().next_back() {
            Some(last) => self.nodes.0[last].links[0] = next,
            None => list.text = index_value(next).to_string(),
        }
    }
}
