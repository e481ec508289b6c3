//! The legal inputs of a problem. One declaration validates cases, guides the
//! generator and bounds shrinking.

use super::file::Constraint;
use super::{Domain, Param, Scope, Shape, Signature, Span};
use crate::support::text::did_you_mean;
use crate::value::Value;
use std::collections::BTreeMap;

#[derive(Debug)]
pub struct Constraints {
    /// Whether the problem file has any. Without them every value of the right type is legal.
    pub declared: bool,
    /// The function's parameters; or the constructor's, then each method's.
    pub groups: Vec<Group>,
    /// How many calls may follow the constructor.
    pub calls: Option<Span>,
    pub is_design: bool,
    /// The parameters that the goal's n is made of.
    pub measured: Vec<String>,
}

/// The parameters of one function or method.
#[derive(Debug)]
pub struct Group {
    pub name: String,
    pub params: Vec<(Param, Domain)>,
    /// The parameters' indices, each after those that its bounds name.
    pub order: Vec<usize>,
}

impl Group {
    fn new(
        name: &str,
        params: &[Param],
        outer: &[Param],
        written: &BTreeMap<String, Constraint>,
    ) -> Result<Self, String> {
        let mut group = Self { name: name.into(), params: Vec::new(), order: Vec::new() };
        for param in params {
            let constraint = written.get(&format!("{name}.{}", param.name)).or(written.get(&*param.name));
            let domain = Domain::new(param.written_as(), &constraint.cloned().unwrap_or_default(), param.board)
                .map_err(|message| format!("constraints.{}: {message}", param.name))?;
            let known = || params.iter().chain(outer).map(|param| &*param.name);
            if let Some(unknown) = domain.names().iter().find(|name| !known().any(|known| known == **name)) {
                return Err(format!(
                    "constraints.{}: `{unknown}` is no parameter{}",
                    param.name,
                    did_you_mean(unknown, known())
                ));
            }
            group.params.push((param.clone(), domain));
        }
        while group.order.len() < params.len() {
            let waiting = || (0..params.len()).filter(|index| !group.order.contains(index));
            let ready = waiting().find(|&index| {
                let needs = group.params[index].1.names();
                waiting().all(|other| other == index || !needs.contains(&&*params[other].name))
            });
            group
                .order
                .push(ready.ok_or("constraints: the bounds of two parameters name each other; keep one direction")?);
        }
        Ok(group)
    }

    pub fn extend_scope<'a>(&'a self, scope: &mut Scope<'a>, arguments: &[Value]) {
        self.params.iter().zip(arguments).for_each(|((param, _), value)| scope.set(&param.name, value));
    }

    fn violation<'a>(&'a self, arguments: &[Value], mut scope: Scope<'a>) -> Option<String> {
        self.extend_scope(&mut scope, arguments);
        self.params.iter().zip(arguments).find_map(|((param, domain), value)| {
            let tree = self.params.iter().position(|(other, _)| Some(&other.name) == param.node_of.as_ref());
            if tree.is_some_and(|tree| !arguments[tree].items().contains(value)) {
                return Some(format!("{} is {value}, but must be the value of a node", param.name));
            }
            Some(format!("{}{}", param.name, domain.violation(value, &scope)?))
        })
    }
}

impl Constraints {
    pub(super) fn new(signature: &Signature, written: Option<&BTreeMap<String, Constraint>>) -> Result<Self, String> {
        let (declared, none) = (written.is_some(), BTreeMap::new());
        let written = written.unwrap_or(&none);
        let (groups, is_design) = match signature.shape() {
            Shape::Arguments { params, .. } => (vec![Group::new(signature.entry(), params, &[], written)], false),
            Shape::Calls(class) => {
                let methods = class
                    .methods
                    .iter()
                    .map(|method| Group::new(&method.name, &method.params, &class.constructor, written));
                ([Group::new(&class.name, &class.constructor, &[], written)].into_iter().chain(methods).collect(), true)
            }
        };
        let groups: Vec<Group> = groups.into_iter().collect::<Result<_, _>>()?;
        let mut keys = Vec::from_iter(is_design.then(|| "calls".to_owned()));
        for group in &groups {
            keys.extend(
                group
                    .params
                    .iter()
                    .flat_map(|(param, _)| [param.name.to_string(), format!("{}.{}", group.name, param.name)]),
            );
        }
        if let Some(unknown) = written.keys().find(|key| !keys.contains(key)) {
            return Err(format!(
                "constraints: `{unknown}` is no parameter{}",
                did_you_mean(unknown, keys.iter().map(String::as_str))
            ));
        }
        let calls = written.get("calls").filter(|_| is_design).and_then(|calls| calls.length.clone());
        Ok(Self { declared, groups, calls, is_design, measured: Vec::new() })
    }

    /// The group of a design call, and the call's arguments.
    pub fn call<'a>(&self, call: &'a Value) -> Option<(&Group, &'a [Value])> {
        let (name, arguments) = call.items().split_first()?;
        Some((self.groups.iter().find(|group| Some(&*group.name) == name.text())?, arguments))
    }

    /// The parameters, or the constructor's and `calls`, for a bound to be read in.
    pub fn scope(&self, input: &[Value]) -> Scope<'_> {
        let mut scope = Scope::default();
        if !self.is_design {
            self.groups[0].extend_scope(&mut scope, input);
        } else if let Some((constructor, arguments)) = input.first().and_then(|call| self.call(call)) {
            constructor.extend_scope(&mut scope, arguments);
            scope.set_shape("calls", input.len() - 1, 0);
        }
        scope
    }

    /// What makes an input illegal, leaving the rules file aside.
    pub fn violation(&self, input: &[Value]) -> Option<String> {
        if !self.is_design {
            return self.groups[0].violation(input, Scope::default());
        }
        let (scope, calls) = (self.scope(input), input.len().saturating_sub(1));
        if let Some(span) = self.calls.as_ref().filter(|span| !span.holds(calls as i64, &scope)) {
            return Some(format!("{calls} calls follow the constructor, but there must be {span}"));
        }
        input.iter().enumerate().find_map(|(index, call)| {
            let (group, arguments) = self.call(call)?;
            Some(format!("call {index}, {}: {}", group.name, group.violation(arguments, scope.clone())?))
        })
    }
}
