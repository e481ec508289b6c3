//! Tells which declared bounds no case comes near.

use judge_model::inputs::MOST_ELEMENTS;
use judge_model::problem::{Constraints, Domain, Scope, Span};
use judge_model::value::Value;
use std::collections::BTreeMap;

/// By what is bounded: its span, and the least and greatest value seen.
#[derive(Default)]
struct Reach<'a>(BTreeMap<(*const Span, &'static str), (String, &'a Span, f64, f64)>);

impl<'a> Reach<'a> {
    fn see(&mut self, name: &str, what: &'static str, span: Option<&'a Span>, seen: f64) {
        if let Some(span) = span {
            let (_, _, least, most) = self.0.entry((span, what)).or_insert_with(|| (name.into(), span, seen, seen));
            (*least, *most) = (least.min(seen), most.max(seen));
        }
    }

    fn visit(&mut self, name: &str, domain: &'a Domain, value: &Value) {
        match value {
            Value::Int(number) => self.see(name, "value", domain.range.as_ref(), *number as f64),
            Value::Float(number) => self.see(name, "value", domain.range.as_ref(), *number),
            Value::List(_) | Value::Text(_) => self.see(name, "length", domain.length.as_ref(), value.length() as f64),
            _ => {}
        }
        let inner = if value.items().is_empty() { String::new() } else { format!("{name}[i]") };
        value.items().iter().enumerate().for_each(|(index, item)| self.visit(&inner, domain.part(index), item));
    }
}

/// A sentence for each constant bound that none of `inputs` comes within a tenth of.
pub fn unreached(constraints: &Constraints, inputs: impl Iterator<Item = Vec<Value>>) -> Vec<String> {
    let (mut reach, mut most_elements) = (Reach::default(), 0);
    for input in inputs {
        most_elements = most_elements.max(input.iter().map(Value::elements).sum());
        let calls = match constraints.is_design {
            true => input.iter().filter_map(|call| constraints.call(call)).collect(),
            false => vec![(&constraints.groups[0], &input[..])],
        };
        reach.see("calls", "length", constraints.calls.as_ref(), input.len() as f64 - 1.0);
        for (group, arguments) in calls {
            group
                .params
                .iter()
                .zip(arguments)
                .for_each(|((param, domain), value)| reach.visit(&param.name, domain, value));
        }
    }
    let mut gaps = Vec::new();
    for ((_, what), (name, span, least, most)) in reach.0 {
        let [low, high] =
            [&span.0, &span.1].map(|bound| bound.names().is_empty().then(|| bound.real(&Scope::default())));
        let slack = if what == "length" { 0.0 } else { (high.unwrap_or(most) - low.unwrap_or(least)) / 10.0 };
        if low.is_some_and(|low| least > low + slack) {
            gaps.push(format!("the {what} of {name} may be {}, but no case goes below {least}", span.0));
        }
        // Where the bounds together allow more than any judge could send, the budget is the limit.
        let over_budget = what == "length" && most_elements > MOST_ELEMENTS / 4;
        if high.is_some_and(|high| most < high - slack.max(high.abs() / 10.0)) && !over_budget {
            gaps.push(format!("the {what} of {name} may be {}, but no case goes above {most}", span.1));
        }
    }
    gaps.sort();
    gaps.dedup();
    gaps
}
