//! A pasted Rust function, `impl Solution` or design class, as a problem.

mod syntax;
mod translate;

use super::Draft;
use anyhow::{Context, Error, Result, bail, ensure};
use judge_model::problem::{Class, Function, Method, Name, Param, Signature};
use judge_model::support::text::shortened;
use judge_model::value::{Compare, Type};
use syntax::{FnHeader, ImplBlock};

/// A class with just one of these pairs of methods is taken for a round trip.
const ROUND_TRIPS: [[&str; 2]; 2] = [["serialize", "deserialize"], ["encode", "decode"]];

pub fn from_signature(source: &str, id: &str) -> Result<Draft> {
    let tokens = syntax::tokenise(source).context("it is not Rust, or its brackets do not match; paste it again")?;
    let mut blocks = syntax::impl_blocks(&tokens);
    blocks.retain(|block| block.type_name != "ListNode" && block.type_name != "TreeNode");

    let solution = blocks.iter().find(|block| block.type_name == "Solution");
    match solution.or(blocks.last()) {
        Some(block) if is_design_class(block) => class_draft(id, block),
        Some(block) => function_draft(id, &block.functions),
        None => function_draft(id, &syntax::fn_headers(&tokens)),
    }
}

/// A few design classes are called `Solution` too.
fn is_design_class(block: &ImplBlock) -> bool {
    block.type_name != "Solution" || constructor_of(block).is_some()
}

fn constructor_of(block: &ImplBlock) -> Option<&FnHeader> {
    block.functions.iter().find(|header| header.name == "new")
}

fn function_draft(id: &str, headers: &[FnHeader]) -> Result<Draft> {
    let first_public = headers.iter().find(|header| header.is_public);
    let Some(header) = first_public.or(headers.first()) else {
        bail!("there is no function; paste one such as `fn add(a: i32, b: i32) -> i32`");
    };
    if header.has_self {
        bail!("`{}` takes self; paste the whole `impl` block, with its `new`", shortened(&header.name, 60));
    }
    let mut notes = Vec::new();
    if headers.len() > 1 {
        notes.push(format!("Of several functions, `{}` is taken for the entry.", header.name));
    }

    let Method { name, mut params, returns, random } = translate::method(header)?;
    let mut compare = Compare::default();
    let mut mutates = None;
    if let Some(index) = answer_param(header, &params, &returns)? {
        let param = &mut params[index];
        // `mutates` already makes it a `&mut`.
        param.by_reference = false;
        compare.prefix = returns != Type::Void;
        notes.push(answer_note(&param.name, &compare));
        mutates = Some(param.name.clone());
    }
    let function = Function::new(Method { name, params, returns, random }, mutates);
    Ok(Draft::new(id.into(), Signature::Function(function), compare, notes))
}

/// The index of the parameter that seems to hold the answer after the call. None if the answer is returned.
fn answer_param(header: &FnHeader, params: &[Param], returns: &Type) -> Result<Option<usize>> {
    let first_mutable = header.params.iter().position(|param| param.rust_type.starts_with("&mut"));
    match (returns, first_mutable) {
        (Type::Void, Some(index)) => Ok(Some(index)),
        (Type::Void, None) => {
            // A tree is changed in place through its shared nodes, with no `&mut`.
            let tree = params.iter().position(|param| param.kind == Type::TreeNode);
            ensure!(tree.is_some(), "it gives no answer; add a return type, or a `&mut` parameter");
            Ok(tree)
        }
        // The returned number is the k of "the first k items".
        (Type::Integer, Some(index)) if params[index].kind.depth() == 1 => Ok(Some(index)),
        _ => Ok(None),
    }
}

fn answer_note(name: &Name, compare: &Compare) -> String {
    if !compare.prefix {
        return format!("The answer is taken to be `{name}` after the call.");
    }
    format!(
        "The answer is taken to be the first k items of `{name}`. If it is the returned number, \
         remove \"compare\" and \"mutates\", and give `{name}` \"by_reference\": true."
    )
}

fn class_draft(id: &str, block: &ImplBlock) -> Result<Draft> {
    let shown_name = shortened(&block.type_name, 60);
    let Some(constructor) = constructor_of(block) else {
        bail!("`{shown_name}` has no `fn new`; paste its whole `impl` block");
    };
    let mut methods = Vec::new();
    for header in &block.functions {
        if header.has_self {
            methods.push(translate::method(header)?);
        }
    }
    ensure!(!methods.is_empty(), "`{shown_name}` has no method that takes self; paste its whole `impl` block");

    let mut notes = Vec::new();
    let mut round_trip = None;
    if let [encode, decode] = &methods[..]
        && ROUND_TRIPS.contains(&[&encode.name, &decode.name])
    {
        notes.push(format!("`{}` is taken to undo `{}`, so a case gives only one value.", decode.name, encode.name));
        round_trip = Some([encode.name.clone(), decode.name.clone()]);
    }
    let name = Name::try_from(block.type_name.clone()).map_err(Error::msg)?;
    let class = Class { name, constructor: translate::params(constructor)?, methods, round_trip };
    Ok(Draft::new(id.into(), Signature::Class(class), Compare::default(), notes))
}
