//! Works out which pasted value is which argument.

use super::split::Item;
use anyhow::{Result, anyhow, bail};
use judge_model::problem::{Param, Shape, Signature, name_key};
use judge_model::support::text::{counted, shortened};
use judge_model::value::{Value, items_text, normalise};
use serde_json::value::RawValue;

struct Argument<'a> {
    name: &'a str,
    text: &'a str,
}

pub fn canonical_input(signature: &Signature, items: &[Item]) -> Result<String> {
    let names = argument_names(signature);
    if items.iter().any(|item| item.name.is_some()) {
        return by_name(signature, &names, items);
    }
    let wanted = counted(names.len(), "argument");
    match items {
        [only] if only.text.starts_with('{') => from_json(signature, only.text),
        [only] if names.len() == 1 => only_argument(signature, names[0], only.text),
        _ if items.len() == names.len() => in_order(signature, &names, items),
        [only] if only.text.starts_with('[') => from_json(signature, only.text)
            .map_err(|error| anyhow!("found 1 value for {wanted}; as a list of them, {error}")),
        _ => bail!("expected {wanted}, found {}", items.len()),
    }
}

fn argument_names(signature: &Signature) -> Vec<&str> {
    match signature.shape() {
        Shape::Arguments { params, .. } => params.iter().map(|param| &*param.name).collect(),
        Shape::Calls(_) => vec!["calls", "args"],
    }
}

fn by_name(signature: &Signature, names: &[&str], items: &[Item]) -> Result<String> {
    let mut arguments = Vec::new();
    for item in items {
        let Some(given) = item.name else {
            bail!("`{}` has no name; name every argument, or none", shortened(item.text, 40));
        };
        // `num_courses` does for `numCourses`.
        let own_spelling = names.iter().copied().find(|name| name_key(name) == name_key(given));
        arguments.push(Argument { name: own_spelling.unwrap_or(given), text: item.text });
    }
    from_arguments(signature, &arguments)
}

fn in_order(signature: &Signature, names: &[&str], items: &[Item]) -> Result<String> {
    let arguments: Vec<Argument> =
        names.iter().zip(items).map(|(name, item)| Argument { name, text: item.text }).collect();
    from_arguments(signature, &arguments)
}

/// The text may be the one argument, or a list that holds it.
fn only_argument(signature: &Signature, name: &str, text: &str) -> Result<String> {
    let as_argument = from_arguments(signature, &[Argument { name, text }]);
    let Ok(as_list) = from_json(signature, text) else { return as_argument };
    let Ok(as_argument) = as_argument else { return Ok(as_list) };
    let first_meaning = shortened(items_text(&as_argument), 40);
    let second_meaning = shortened(items_text(&as_list), 40);
    bail!("it is ambiguous: it may mean `{name} = {first_meaning}` or `{name} = {second_meaning}`")
}

/// Each value is checked before they are joined into an object, so that a fault in one is told by its place.
fn from_arguments(signature: &Signature, arguments: &[Argument]) -> Result<String> {
    let mut members = Vec::new();
    for &Argument { name, text } in arguments {
        match param_named(signature, name) {
            Some(param) => {
                normalise(text, param.written_as(), param.board, &mut String::new())
                    .map_err(|fault| fault.within(name))?;
            }
            None => ensure_json(text)?,
        }
        members.push(format!("{}:{text}", Value::Text(name.into())));
    }
    from_json(signature, &format!("{{{}}}", members.join(",")))
}

fn param_named<'a>(signature: &'a Signature, name: &str) -> Option<&'a Param> {
    let Shape::Arguments { params, .. } = signature.shape() else { return None };
    params.iter().find(|param| *param.name == *name)
}

/// `text` is the whole input, as a problem file would hold it.
fn from_json(signature: &Signature, text: &str) -> Result<String> {
    ensure_json(text)?;
    Ok(signature.canonical_input(text)?)
}

fn ensure_json(text: &str) -> Result<()> {
    if let Err(error) = serde_json::from_str::<&RawValue>(text) {
        bail!("`{}` is not JSON: {error}", shortened(text, 40));
    }
    Ok(())
}
