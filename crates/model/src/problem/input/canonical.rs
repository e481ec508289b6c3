//! Checks an input as a user wrote it, and turns it into canonical text.

use super::members::members;
use crate::problem::group::cycle_violation;
use crate::problem::{Class, Param, Shape, Signature};
use crate::support::text::{counted, did_you_mean, shortened};
use crate::value::{self, Fault, Type, normalise, split_array};

impl Signature {
    /// The canonical text of an input as a problem file holds it.
    pub fn canonical_input(&self, written: &str) -> Result<String, Fault> {
        let mut out = String::from("[");
        match self.shape() {
            Shape::Arguments { params, .. } => write_arguments(written, params, &mut out)?,
            Shape::Calls(class) => write_calls(written, class, &mut out)?,
        }
        out.push(']');
        Ok(out)
    }

    /// The canonical text of an expected answer to a canonical input.
    pub fn canonical_answer(&self, input: &str, written: &str) -> Result<String, Fault> {
        match self.shape() {
            Shape::Arguments { answer, .. } => {
                let mut out = String::new();
                normalise(written, answer, self.answer_is_board(), &mut out)?;
                Ok(out)
            }
            Shape::Calls(_) => Ok(self.parse_answer(input, written)?.to_string()),
        }
    }
}

fn start_item(out: &mut String) {
    let is_first = out.ends_with('[');
    if !is_first {
        out.push(',');
    }
}

/// Appends the arguments to the open list that `out` ends in.
fn write_arguments(text: &str, params: &[Param], out: &mut String) -> Result<(), Fault> {
    let names: Vec<&str> = params.iter().map(|param| &*param.name).collect();
    let arguments = members(text, &names)?;
    for (param, argument) in params.iter().zip(&arguments) {
        start_item(out);
        normalise(argument, param.written_as(), param.board, out).map_err(|fault| fault.within(&param.name))?;

        if let Some(list) = param.cycle_among(params) {
            let (position, length) = (value::parse(argument, &Type::Integer)?, split_array(arguments[list])?.len());
            if let Some(violation) = cycle_violation(&position, length) {
                return Err(Fault::at(argument, violation).within(&param.name));
            }
        }
        let Some(tree) = param.tree_among(params) else { continue };
        if !has_node(arguments[tree], argument)? {
            let message = format!("no node of {} has this value", names[tree]);
            return Err(Fault::at(argument, message).within(&param.name));
        }
    }
    Ok(())
}

fn has_node(tree: &str, node: &str) -> Result<bool, Fault> {
    let tree = value::parse(tree, &Type::TreeNode)?;
    let node = value::parse(node, &Type::Integer)?;
    Ok(tree.items().contains(&node))
}

/// A file holds the names and the arguments in two lists, and canonical text joins each name to its arguments.
fn write_calls(text: &str, class: &Class, out: &mut String) -> Result<(), Fault> {
    let lists = members(text, &["calls", "args"])?;
    let names = split_array(lists[0])?;
    let argument_lists = split_array(lists[1])?;
    if names.len() != argument_lists.len() || names.is_empty() {
        let found = format!("found {} and {}", counted(names.len(), "call"), counted(argument_lists.len(), "list"));
        let message = format!("expected calls from {} on, and a list of args for each; {found}", class.name);
        return Err(Fault::at(text, message));
    }
    for (index, (written_name, arguments)) in names.into_iter().zip(argument_lists).enumerate() {
        let callee = if index == 0 { constructor(class, written_name) } else { method(class, written_name) };
        let (name, params) = callee.map_err(|fault| fault.within(format_args!("calls[{index}]")))?;
        start_item(out);
        out.push('[');
        judge_runtime::write_text(name, out);
        write_arguments(arguments, params, out).map_err(|fault| fault.within(format_args!("args[{index}] ")))?;
        out.push(']');
    }
    Ok(())
}

/// The name and the parameters of the constructor, which `written_name` must name.
fn constructor<'a>(class: &'a Class, written_name: &str) -> Result<(&'a str, &'a [Param]), Fault> {
    let name: String = serde_json::from_str(written_name).unwrap_or_default();
    if name != *class.name {
        return Err(Fault::at(written_name, format!("the first call must be \"{}\"", class.name)));
    }
    Ok((&class.name, &class.constructor))
}

/// The name and the parameters of the method that `written_name` names.
fn method<'a>(class: &'a Class, written_name: &str) -> Result<(&'a str, &'a [Param]), Fault> {
    let name: String = serde_json::from_str(written_name).unwrap_or_default();
    let Some(method) = class.method(&name) else {
        let advice = did_you_mean(&name, class.methods.iter().map(|method| &*method.name));
        return Err(Fault::at(written_name, format!("{} is not a method{advice}", shortened(written_name, 60))));
    };
    Ok((&method.name, &method.params))
}
