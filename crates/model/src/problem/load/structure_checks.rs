//! What must hold for linked structures, secrets, oracles and random methods in a signature.

use super::checks::{check_distinct, check_params};
use crate::problem::{Class, Function, Name, Oracle, Param, Signature, name_key};
use crate::value::{Record, Type};
use anyhow::{Result, bail, ensure};

/// An oracle's methods are functions of the rules file, beside these.
const RULE_NAMES: [&str; 4] = ["validate", "generate", "check", "explain"];

pub fn check_structures(signature: &Signature) -> Result<()> {
    check_classes(signature)?;
    match signature {
        Signature::Function(function) => {
            check_function(function)?;
            check_traced_type(function, signature)
        }
        Signature::Class(class) => check_class(class),
    }
}

/// Each class that the judge supplies needs a name of its own.
fn check_classes(signature: &Signature) -> Result<()> {
    let mut records: Vec<&Record> = Vec::new();
    for kind in signature.types().into_iter().map(Type::base) {
        if let (Type::Linked(_), Some(traced)) = (kind, signature.traced_type()) {
            ensure!(*kind == traced, "solutions know both {traced} and {kind} as `Node`; use one of them");
        }
        let Type::Record(record) = kind else { continue };
        let is_redefined = records.iter().any(|other| other.name == record.name && **other != **record);
        ensure!(!is_redefined, "the record `{kind}` is written with different fields; write it alike everywhere");
        let is_taken =
            record.name == **signature.entry() || signature.oracle().is_some_and(|it| record.name == *it.name);
        ensure!(!is_taken, "the name `{kind}` is used twice; rename one");
        records.push(record);
    }
    Ok(())
}

fn check_function(function: &Function) -> Result<()> {
    let mut continued_lists = Vec::new();
    for (index, param) in function.params.iter().enumerate() {
        check_continuation(param, &function.params[..index], &mut continued_lists)?;
        let is_withheld = param.is_secret() || function.hides_behind_oracle(param);
        let is_named = |name: &Option<Name>| name.as_ref() == Some(&param.name);
        let is_needed = is_named(&function.mutates) || function.params.iter().any(|other| is_named(&other.node_of));
        ensure!(
            !(is_withheld && is_needed),
            "parameter `{}`: the solution needs it, so it cannot be secret",
            param.name
        );
        if param.read_only && is_named(&function.mutates) {
            bail!("parameter `{}`: it holds the answer, so it cannot be read_only", param.name);
        }
        if function.check_after && name_key(&param.name) == "reused" {
            bail!("parameter `{}`: with check_after, the checker has that name for the nodes; rename it", param.name);
        }
    }
    if function.returns_position() && function.first_list().is_none() {
        bail!("function.returns_node: it needs a ListNode parameter, in which the node is");
    }
    let can_be_copy = function.returns.base().is_node() && !function.returns_node && function.mutates.is_none();
    ensure!(!function.returns_copy || can_be_copy, "function.returns_copy: it needs an answer of returned nodes");
    match &function.oracle {
        Some(oracle) => check_oracle(oracle, function),
        None => Ok(()),
    }
}

/// The judge can tell nodes apart only within the one type that it traces.
fn check_traced_type(function: &Function, signature: &Signature) -> Result<()> {
    let Some(traced) = signature.traced_type() else { return Ok(()) };
    let mut needed = Vec::new();
    if function.has_shared_lists() {
        needed.push(&Type::ListNode);
    }
    if function.returns_node || function.returns_copy {
        needed.push(function.returns.base());
    }
    match needed.into_iter().find(|kind| **kind != traced) {
        Some(kind) => {
            bail!("function: the judge follows one type of node, and here needs {traced} and {kind}; use one")
        }
        None => Ok(()),
    }
}

/// `cycle_of` and `tail_of` each say what follows the last node of a list, which only one may do.
fn check_continuation<'a>(param: &'a Param, earlier: &[Param], continued_lists: &mut Vec<&'a Name>) -> Result<()> {
    let name = &param.name;
    ensure!(param.cycle_of.is_none() || param.kind == Type::Integer, "parameter `{name}`: `cycle_of` needs an integer");
    let can_be_tail = param.kind == Type::ListNode && !param.secret;
    ensure!(
        param.tail_of.is_empty() || can_be_tail,
        "parameter `{name}`: `tail_of` needs a ListNode, without `secret`"
    );
    for list in param.cycle_of.iter().chain(&param.tail_of) {
        let is_list = earlier.iter().any(|other| other.name == *list && other.kind == Type::ListNode && !other.secret);
        ensure!(is_list, "parameter `{name}`: `{list}` is no earlier ListNode parameter");
        ensure!(!continued_lists.contains(&list), "parameter `{name}`: something follows `{list}` already");
        continued_lists.push(list);
    }
    Ok(())
}

fn check_oracle(oracle: &Oracle, function: &Function) -> Result<()> {
    let most = Oracle::MOST_QUESTIONS;
    ensure!((1..=most).contains(&oracle.most_calls), "function.oracle.most_calls: give a number from 1 to {most}");
    ensure!(!oracle.methods.is_empty(), "function.oracle.methods: list what a solution may ask");
    let mut names: Vec<&str> = oracle.methods.iter().map(|method| &*method.name).collect();
    names.extend(RULE_NAMES);
    if oracle.param.is_none() && !RULE_NAMES.contains(&&*name_key(&function.name)) {
        names.push(&function.name);
    }
    check_distinct(&names)?;
    for method in &oracle.methods {
        check_params(&method.params)?;
        let mut types = method.params.iter().map(|param| &param.kind).chain([&method.returns]);
        let is_plain = types.all(|kind| kind.base().is_scalar() || *kind.base() == Type::String);
        ensure!(
            is_plain && !method.random && !method.params.iter().any(has_function_keys),
            "function.oracle: `{}` must take and return numbers, booleans, characters, strings or arrays of them",
            method.name
        );
    }
    if let Some(name) = oracle.free.iter().find(|name| oracle.method(name).is_none()) {
        bail!("function.oracle.free: `{name}` is none of its methods");
    }
    if let Some(name) = &oracle.param {
        let is_passed = function.position(name).is_some_and(|index| !function.params[index].is_secret());
        ensure!(is_passed, "function.oracle.param: `{name}` is no parameter that the solution gets");
        ensure!(
            !function.params.iter().any(|it| it.name == *name && it.kind.base().is_node()),
            "function.oracle.param: `{name}` cannot hold nodes"
        );
    }
    Ok(())
}

fn has_function_keys(param: &Param) -> bool {
    param.is_secret() || param.read_only
}

fn check_class(class: &Class) -> Result<()> {
    let mut params = class.methods.iter().flat_map(|method| &method.params).chain(&class.constructor);
    if let Some(param) = params.find(|param| has_function_keys(param)) {
        bail!("parameter `{}`: only a function's can be secret or read_only", param.name);
    }
    for method in &class.methods {
        let name = &method.name;
        // The table shows the nodes only as the last call left them.
        ensure!(
            !matches!(method.returns, Type::Linked(_)),
            "method `{name}`: only a function returns a {}",
            method.returns
        );
        if method.random {
            let is_alike = class.random_type() == Some(&method.returns) && method.returns != Type::Void;
            ensure!(is_alike, "method `{name}`: the random methods must all return a value of one type");
            ensure!(class.round_trip.is_none(), "method `{name}`: a round trip has no random method");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::testing::load_problem;
    use serde_json::{Value, json};

    #[test]
    fn a_signature_that_could_not_be_judged_is_refused() {
        let param = |name: &str, kind: &str| json!({"name": name, "type": kind});
        let with = |mut object: Value, key: &str, value: Value| {
            object[key] = value;
            object
        };
        let function = |params: Value, returns: &str| json!({"name": "f", "params": params, "returns": returns});
        let (head, pos) = (param("head", "ListNode"), with(param("pos", "integer"), "cycle_of", json!("head")));
        let oracle =
            |method: &str| json!({"name": "O", "methods": [{"name": method, "returns": "long"}], "most_calls": 1});
        for (function, words) in [
            (function(json!([param("a", "GraphNode")]), "NaryTreeNode"), "as `Node`"),
            (function(json!([param("a", "P{x: long}")]), "P{y: long}"), "different fields"),
            (function(json!([pos]), "long"), "`head` is no earlier ListNode"),
            (function(json!([head, pos, with(pos.clone(), "name", json!("again"))]), "long"), "follows `head` already"),
            (function(json!([head, pos]), "GraphNode"), "follows one type of node"),
            (with(function(json!([head]), "long"), "returns_copy", json!(true)), "an answer of returned nodes"),
            (with(function(json!([]), "ListNode"), "returns_node", json!(true)), "needs a ListNode parameter"),
            (with(function(json!([]), "long"), "oracle", oracle("check")), "`check` is used twice"),
            (
                with(function(json!([]), "long"), "oracle", with(oracle("ask"), "param", json!("a"))),
                "`a` is no parameter",
            ),
        ] {
            let error = load_problem(json!({"function": function})).err().unwrap_or_default();
            assert!(error.contains(words), "{function}: {error}");
        }
    }
}
