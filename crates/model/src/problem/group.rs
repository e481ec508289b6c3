//! The parameters of one function or method, each with its legal values.

use super::constraints::WrittenConstraints;
use super::{Domain, Param, Scope};
use crate::support::text::did_you_mean;
use crate::value::Value;

#[derive(Debug)]
pub struct Group {
    pub name: String,
    pub params: Vec<(Param, Domain)>,
    /// The parameters' indices, each after those that its bounds name.
    pub order: Vec<usize>,
}

impl Group {
    /// The bounds of a method's parameters may also name `constructor_params`.
    pub(super) fn new(
        name: &str,
        params: &[Param],
        constructor_params: &[Param],
        written: &WrittenConstraints,
    ) -> Result<Self, String> {
        let visible_names: Vec<&str> = params.iter().chain(constructor_params).map(|param| &*param.name).collect();
        let mut with_domains = Vec::new();
        for param in params {
            let domain = domain_of(name, param, written, &visible_names)
                .map_err(|message| format!("constraints.{}: {message}", param.name))?;
            with_domains.push((param.clone(), domain));
        }
        let order = dependency_order(&with_domains)?;
        Ok(Self { name: name.into(), params: with_domains, order })
    }

    pub fn domains(&self) -> impl Iterator<Item = &Domain> {
        self.params.iter().map(|(_, domain)| domain)
    }

    /// The index of the tree that `param` is a node of.
    pub fn tree_of(&self, param: &Param) -> Option<usize> {
        param.tree_among(self.params.iter().map(|(other, _)| other))
    }

    pub fn extend_scope<'a>(&'a self, scope: &mut Scope<'a>, arguments: &[Value]) {
        for ((param, _), value) in self.params.iter().zip(arguments) {
            scope.set(&param.name, value);
        }
    }

    pub(super) fn violation<'a>(&'a self, arguments: &[Value], mut scope: Scope<'a>) -> Option<String> {
        self.extend_scope(&mut scope, arguments);
        for ((param, domain), value) in self.params.iter().zip(arguments) {
            if let Some(tree) = self.tree_of(param)
                && !arguments[tree].items().contains(value)
            {
                return Some(format!("{} is {value}, but must be the value of a node", param.name));
            }
            if let Some(list) = param.cycle_among(self.params.iter().map(|(other, _)| other))
                && let Some(violation) = cycle_violation(value, arguments[list].length())
            {
                return Some(format!("{}: {violation}", param.name));
            }
            let mut others = self.params.iter().zip(arguments);
            if let Some(other) = &domain.differs_from
                && others.any(|((param, _), argument)| *param.name == *other && argument == value)
            {
                return Some(format!("{} must differ from {other}", param.name));
            }
            if let Some(violation) = domain.violation(value, &scope) {
                return Some(format!("{}{violation}", param.name));
            }
        }
        None
    }
}

/// Why a list of this length cannot have its cycle at `position`.
pub(super) fn cycle_violation(position: &Value, length: usize) -> Option<String> {
    if position.int().is_some_and(|position| (-1..length as i64).contains(&position)) {
        return None;
    }
    Some(format!("the list has no node at {position}; give an index below {length}, or -1 for no cycle"))
}

/// A constraint on `method.parameter` wins over one on `parameter`.
fn domain_of(
    group_name: &str,
    param: &Param,
    written: &WrittenConstraints,
    visible_names: &[&str],
) -> Result<Domain, String> {
    let qualified_name = format!("{group_name}.{}", param.name);
    let mut constraint = written.get(&qualified_name).or(written.get(&*param.name)).cloned().unwrap_or_default();
    if let (Some(list), None) = (&param.cycle_of, &constraint.range) {
        constraint.range = serde_json::from_value(serde_json::json!([-1, format!("{list}.length - 1")])).ok();
    }
    let domain = Domain::new(param.written_as(), &constraint, param.board)?;
    for name in domain.names() {
        if !visible_names.contains(&name) {
            let advice = did_you_mean(name, visible_names.iter().copied());
            return Err(format!("`{name}` is no parameter{advice}"));
        }
    }
    Ok(domain)
}

/// A parameter may name itself, as a list does whose items are its own indices.
fn dependency_order(params: &[(Param, Domain)]) -> Result<Vec<usize>, String> {
    let depends_on = |index: usize, other: usize| {
        let (_, domain) = &params[index];
        let (other_param, _) = &params[other];
        index != other && domain.names().contains(&&*other_param.name)
    };
    let mut order = Vec::new();
    let mut waiting: Vec<usize> = (0..params.len()).collect();
    while !waiting.is_empty() {
        let is_ready = |&index: &usize| !waiting.iter().any(|&other| depends_on(index, other));
        let Some(position) = waiting.iter().position(is_ready) else {
            return Err("constraints: the bounds of two parameters name each other; keep one direction".into());
        };
        order.push(waiting.remove(position));
    }
    Ok(order)
}
