//! What must hold for a problem file, apart from its constraints and its cases.

use super::structure_checks::check_structures;
use crate::problem::file::{Limits, ProblemFile};
use crate::problem::{Class, Constraints, Function, Param, Shape, Signature, name_key};
use crate::support::text::{did_you_mean, shortened};
use crate::value::{Compare, Linked, Type};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::HashSet;

/// Gives the signature and the constraints, which checking has to work out anyway.
pub fn check_problem(file: &ProblemFile) -> Result<(Signature, Constraints)> {
    check_id(&file.id)?;
    check_limits(file.limits)?;
    check_places(file)?;

    let signature = file.signature().context("a problem has either `function` or `class`; give one of them")?;
    match &signature {
        Signature::Function(function) => check_function(function)?,
        Signature::Class(class) => check_class(class)?,
    }
    check_structures(&signature)?;
    check_compare(&signature, &file.compare)?;

    let mut constraints =
        Constraints::new(&signature, file.constraints.as_ref()).map_err(|message| anyhow!(message))?;
    if let Some(n) = &file.goal.n {
        for name in n.names() {
            check_goal_name(name, &constraints)?;
            constraints.measured.push(name.into());
        }
    }
    Ok((signature, constraints))
}

fn check_id(id: &str) -> Result<()> {
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let is_valid = is_plain && id.starts_with(char::is_alphanumeric) && id.len() <= 100;
    ensure!(is_valid, "id: {:?} cannot be an id; use up to 100 letters, digits, - and _", shortened(id, 60));
    Ok(())
}

fn check_places(file: &ProblemFile) -> Result<()> {
    for list in file.places.keys() {
        let is_listed = file.lists.iter().any(|name| name_key(name) == name_key(list));
        ensure!(is_listed, "places: {:?} is not in `lists`; add it there", shortened(list, 60));
    }
    Ok(())
}

fn check_limits(limits: Limits) -> Result<()> {
    ensure!((1..=600_000).contains(&limits.time_ms), "limits.time_ms: give a time from 1 to 600000");
    ensure!((16..=65_536).contains(&limits.memory_mb), "limits.memory_mb: give a size from 16 to 65536");
    Ok(())
}

fn check_goal_name(name: &str, constraints: &Constraints) -> Result<()> {
    let mut known: Vec<&str> = constraints.entry().params.iter().map(|(param, _)| &*param.name).collect();
    if constraints.is_design {
        known.push("calls");
    }
    ensure!(known.contains(&name), "goal.n: `{name}` is no parameter{}", did_you_mean(name, known));
    Ok(())
}

fn check_function(function: &Function) -> Result<()> {
    check_params(&function.params)?;
    if let Some(name) = &function.mutates
        && function.mutated().is_none()
    {
        let advice = did_you_mean(name, function.params.iter().map(|param| &*param.name));
        bail!("function.mutates: `{name}` is no parameter{advice}");
    }
    if *function.answer_type() == Type::Void {
        bail!("function: it gives no answer; add `returns`, or `mutates` with a parameter's name");
    }
    if function.returns_board && !can_be_board(&function.returns) {
        bail!("function.returns_board: it needs a type such as integer[][]");
    }
    if function.returns_node && function.returns != Type::TreeNode && !function.returns_position() {
        bail!("function.returns_node: it needs the type TreeNode or ListNode");
    }
    Ok(())
}

fn check_class(class: &Class) -> Result<()> {
    check_params(&class.constructor)?;
    for method in &class.methods {
        check_params(&method.params)?;
    }
    // The constructor goes by the class's name in a case, and by `new` in Rust.
    let mut names: Vec<&str> = class.methods.iter().map(|method| &*method.name).collect();
    names.extend([&*class.name, "new"]);
    check_distinct(&names)?;

    if class.round_trip.is_some() && !is_valid_round_trip(class) {
        bail!(
            "class.round_trip: name two methods of one parameter, each returning what the other takes, \
             and give the constructor none"
        );
    }
    Ok(())
}

fn is_valid_round_trip(class: &Class) -> bool {
    let Some((encode, decode)) = class.round_trip() else { return false };
    let [original] = &encode.params[..] else { return false };
    let [encoded] = &decode.params[..] else { return false };
    class.constructor.is_empty() && original.kind == decode.returns && encoded.kind == encode.returns
}

pub(super) fn check_params(params: &[Param]) -> Result<()> {
    let names: Vec<&str> = params.iter().map(|param| &*param.name).collect();
    check_distinct(&names)?;
    for (index, param) in params.iter().enumerate() {
        check_param(param, &params[..index])?;
    }
    Ok(())
}

fn check_param(param: &Param, earlier: &[Param]) -> Result<()> {
    let name = &param.name;
    if param.kind == Type::Void {
        bail!("parameter `{name}`: it cannot be void; give it a type");
    }
    if param.board && !can_be_board(&param.kind) {
        bail!("parameter `{name}`: a board has a type such as integer[][] or string[]");
    }
    if param.node_of.is_some() {
        let has_tree = param.tree_among(earlier).is_some_and(|tree| *earlier[tree].written_as() == Type::TreeNode);
        if param.kind != Type::TreeNode || !has_tree {
            bail!("parameter `{name}`: `node_of` belongs on a TreeNode, and names an earlier TreeNode");
        }
    }
    Ok(())
}

/// Names must differ by more than case and separators, because each language spells them its own way.
pub(super) fn check_distinct(names: &[&str]) -> Result<()> {
    let mut seen = HashSet::new();
    for name in names {
        ensure!(seen.insert(name_key(name)), "the name `{name}` is used twice; rename one");
        ensure!(seen.len() <= 100, "there are over 100 parameters or methods; use fewer");
    }
    Ok(())
}

fn can_be_board(kind: &Type) -> bool {
    kind.depth() == 2 || *kind == Type::String.array()
}

fn check_compare(signature: &Signature, compare: &Compare) -> Result<()> {
    ensure!(compare.tolerance() >= 0.0, "compare.tolerance: give a number from 0 up");
    let levels = match signature.shape() {
        Shape::Arguments { answer, .. } => list_levels(answer),
        Shape::Calls(class) => class.methods.iter().map(|method| list_levels(&method.returns)).max().unwrap_or(0),
    };
    for &depth in &compare.unordered {
        ensure!(depth < levels, "compare.unordered: the answer has no list at depth {depth}; 0 is the outermost");
    }
    if compare.prefix && !signature.function().is_some_and(can_answer_with_prefix) {
        bail!("compare.prefix: it needs a function that returns an integer and `mutates` an array");
    }
    Ok(())
}

/// A linked list counts as a level of its own, and a graph as two.
fn list_levels(kind: &Type) -> usize {
    match kind.base() {
        Type::ListNode => kind.depth() + 1,
        Type::Linked(Linked::Graph) => 2,
        _ => kind.depth(),
    }
}

fn can_answer_with_prefix(function: &Function) -> bool {
    let mutates_array = function.mutates.is_some() && function.answer_type().item().is_some();
    mutates_array && function.returns == Type::Integer
}
