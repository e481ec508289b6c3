//! The legal inputs of a problem. One declaration validates cases, guides the
//! generator and bounds shrinking.

use super::file::Constraint;
use super::{Group, Scope, Shape, Signature, Span};
use crate::support::text::did_you_mean;
use crate::value::Value;
use std::collections::BTreeMap;

/// The `constraints` of a problem file.
pub type WrittenConstraints = BTreeMap<String, Constraint>;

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

impl Constraints {
    pub fn new(signature: &Signature, written: Option<&WrittenConstraints>) -> Result<Self, String> {
        let declared = written.is_some();
        let nothing_written = WrittenConstraints::new();
        let written = written.unwrap_or(&nothing_written);

        let mut constraints =
            Self { declared, groups: Vec::new(), calls: None, is_design: false, measured: Vec::new() };
        match signature.shape() {
            Shape::Arguments { params, .. } => {
                constraints.groups.push(Group::new(signature.entry(), params, &[], written)?);
            }
            Shape::Calls(class) => {
                constraints.is_design = true;
                constraints.calls = written.get("calls").and_then(|calls| calls.length.clone());
                constraints.groups.push(Group::new(&class.name, &class.constructor, &[], written)?);
                for method in &class.methods {
                    constraints.groups.push(Group::new(&method.name, &method.params, &class.constructor, written)?);
                }
            }
        }
        constraints.check_keys(written)?;
        Ok(constraints)
    }

    fn check_keys(&self, written: &WrittenConstraints) -> Result<(), String> {
        let mut known = Vec::new();
        if self.is_design {
            known.push("calls".to_owned());
        }
        for group in &self.groups {
            for (param, _) in &group.params {
                known.push(param.name.to_string());
                known.push(format!("{}.{}", group.name, param.name));
            }
        }
        for key in written.keys() {
            if !known.contains(key) {
                let advice = did_you_mean(key, known.iter().map(String::as_str));
                return Err(format!("constraints: `{key}` is no parameter{advice}"));
            }
        }
        Ok(())
    }

    /// The group of the function, or of the constructor.
    pub fn entry(&self) -> &Group {
        &self.groups[0]
    }

    pub fn methods(&self) -> &[Group] {
        &self.groups[1..]
    }

    /// The group of a design call, and the call's arguments.
    pub fn call<'a>(&self, call: &'a Value) -> Option<(&Group, &'a [Value])> {
        let (name, arguments) = call.items().split_first()?;
        let name = name.text()?;
        let group = self.groups.iter().find(|group| group.name == name)?;
        Some((group, arguments))
    }

    /// What a bound may name: the function's parameters, or the constructor's and `calls`.
    pub fn scope(&self, input: &[Value]) -> Scope<'_> {
        let mut scope = Scope::default();
        if !self.is_design {
            self.entry().extend_scope(&mut scope, input);
            return scope;
        }
        if let Some((first_call, later_calls)) = input.split_first()
            && let Some((constructor, arguments)) = self.call(first_call)
        {
            constructor.extend_scope(&mut scope, arguments);
            scope.set_shape("calls", later_calls.len(), 0);
        }
        scope
    }

    /// What makes an input illegal, leaving the rules file aside.
    pub fn violation(&self, input: &[Value]) -> Option<String> {
        if self.is_design { self.calls_violation(input) } else { self.entry().violation(input, Scope::default()) }
    }

    fn calls_violation(&self, calls: &[Value]) -> Option<String> {
        let scope = self.scope(calls);
        let count = calls.len().saturating_sub(1);
        if let Some(span) = &self.calls
            && !span.holds(count as i64, &scope)
        {
            return Some(format!("{count} calls follow the constructor, but there must be {span}"));
        }
        for (index, call) in calls.iter().enumerate() {
            let Some((group, arguments)) = self.call(call) else { continue };
            if let Some(violation) = group.violation(arguments, scope.clone()) {
                return Some(format!("call {index}, {}: {violation}", group.name));
            }
        }
        None
    }
}
