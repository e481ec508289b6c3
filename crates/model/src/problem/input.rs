//! A case's input and answer in their three forms: as users write them, as
//! canonical text, and as values.

use super::{Class, Param, Shape, Signature};
use crate::support::text::{counted, did_you_mean, shortened};
use crate::value::{self, Fault, Type, Value, list_text, normalise, split_array};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// Keeps repeated keys, which a map would drop in silence.
struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// The values of `names`, from an object by name or an array in order.
fn members<'a>(text: &'a str, names: &[&str]) -> Result<Vec<&'a str>, Fault> {
    let listed = || names.join(", ");
    if !text.trim_start().starts_with('{') {
        let items = split_array(text)
            .map_err(|_| Fault::at(text, format!("expected an object with {}, or an array of them", listed())))?;
        let complaint =
            || format!("expected {} ({}), found {}", counted(names.len(), "argument"), listed(), items.len());
        return if items.len() == names.len() { Ok(items) } else { Err(Fault::at(text, complaint())) };
    }
    let given = serde_json::Deserializer::from_str(text)
        .deserialize_map(Members)
        .map_err(|error| Fault::at(text, error.to_string()))?;
    let mut values = vec![None; names.len()];
    for (key, value) in given {
        let Some(index) = names.iter().position(|name| *name == key) else {
            let advice = did_you_mean(&key, names.iter().copied());
            return Err(Fault::at(
                value.get(),
                format!("`{}` is not one of {}{advice}", shortened(&key, 60), listed()),
            ));
        };
        if values[index].replace(value.get()).is_some() {
            return Err(Fault::at(value.get(), format!("`{key}` is given twice; keep one")));
        }
    }
    let present = |(value, name): (Option<&'a str>, _)| {
        value.ok_or_else(|| Fault::at(text, format!("`{name}` is missing; add it")))
    };
    values.into_iter().zip(names).map(present).collect()
}

/// Appends the arguments, each after a comma unless it opens a list.
fn write_arguments(text: &str, params: &[Param], out: &mut String) -> Result<(), Fault> {
    let names: Vec<&str> = params.iter().map(|param| &*param.name).collect();
    let arguments = members(text, &names)?;
    for (param, argument) in params.iter().zip(&arguments) {
        if !out.ends_with('[') {
            out.push(',');
        }
        normalise(argument, param.written_as(), param.board, out).map_err(|fault| fault.within(&param.name))?;
        if let Some(tree) = names.iter().position(|name| Some(*name) == param.node_of.as_deref())
            && !value::parse(arguments[tree], &Type::TreeNode)?
                .items()
                .contains(&value::parse(argument, &Type::Integer)?)
        {
            return Err(Fault::at(argument, format!("no node of {} has this value", names[tree])).within(&param.name));
        }
    }
    Ok(())
}

fn write_calls(text: &str, class: &Class, out: &mut String) -> Result<(), Fault> {
    let lists = members(text, &["calls", "args"])?;
    let (names, arguments) = (split_array(lists[0])?, split_array(lists[1])?);
    if names.len() != arguments.len() || names.is_empty() {
        let found = format!("found {} and {}", counted(names.len(), "call"), counted(arguments.len(), "list"));
        return Err(Fault::at(
            text,
            format!("expected calls from {} on, and a list of args for each; {found}", class.name),
        ));
    }
    for (index, (written, arguments)) in names.into_iter().zip(arguments).enumerate() {
        let name: String = serde_json::from_str(written).unwrap_or_default();
        let Some((params, _)) = class.call(&name).filter(|_| (index == 0) == (name == *class.name)) else {
            let advice = did_you_mean(&name, class.methods.iter().map(|method| &*method.name));
            let complaint = match index {
                0 => format!("the first call must be \"{}\"", class.name),
                _ => format!("{} is not a method{advice}", shortened(written, 60)),
            };
            return Err(Fault::at(written, complaint).within(format_args!("calls[{index}]")));
        };
        out.extend([if index == 0 { "[\"" } else { ",[\"" }, &name, "\""]);
        write_arguments(arguments, params, out).map_err(|fault| fault.within(format_args!("args[{index}] ")))?;
        out.push(']');
    }
    Ok(())
}

/// The name and the arguments of each call in a canonical input.
fn split_calls(input: &str) -> Result<Vec<(&str, Vec<&str>)>, Fault> {
    let split = |call| {
        let mut parts = split_array(call)?;
        let name = if parts.is_empty() { "" } else { parts.remove(0).trim_matches('"') };
        Ok((name, parts))
    };
    split_array(input)?.into_iter().map(split).collect()
}

fn parse_arguments(arguments: &[&str], params: &[Param]) -> Result<Vec<Value>, Fault> {
    if arguments.len() != params.len() {
        return Err(Fault::at("", format!("expected {}", counted(params.len(), "argument"))));
    }
    arguments.iter().zip(params).map(|(text, param)| value::parse(text, param.written_as())).collect()
}

impl Signature {
    /// Whether the answer is declared to be a rectangle.
    pub fn answer_is_board(&self) -> bool {
        self.function().is_some_and(|function| {
            function.returns_board || function.mutated().is_some_and(|index| function.params[index].board)
        })
    }

    /// The canonical text of an input as a problem file holds it.
    pub fn canonical_input(&self, written: &str) -> Result<String, Fault> {
        let mut out = String::from("[");
        match self.shape() {
            Shape::Arguments { params, .. } => write_arguments(written, params, &mut out)?,
            Shape::Calls(class) => write_calls(written, class, &mut out)?,
        }
        Ok(out + "]")
    }

    /// The canonical text of an expected answer to a canonical input.
    pub fn canonical_answer(&self, input: &str, written: &str) -> Result<String, Fault> {
        let Shape::Arguments { answer, .. } = self.shape() else {
            return Ok(self.parse_answer(input, written)?.to_string());
        };
        let mut out = String::new();
        normalise(written, answer, self.answer_is_board(), &mut out)?;
        Ok(out)
    }

    /// The arguments of a canonical input; or its calls, each a list that starts with a name.
    pub fn parse_input(&self, input: &str) -> Result<Vec<Value>, Fault> {
        match self.shape() {
            Shape::Arguments { params, .. } => parse_arguments(&split_array(input)?, params),
            Shape::Calls(class) => {
                let parse_call = |(name, arguments): (&str, Vec<&str>)| {
                    let (params, _) = class.call(name).ok_or_else(|| Fault::at(name, "no such method"))?;
                    Ok(Value::List([vec![Value::Text(name.into())], parse_arguments(&arguments, params)?].concat()))
                };
                split_calls(input)?.into_iter().map(parse_call).collect()
            }
        }
    }

    /// An answer to a canonical input. That of a design case is a list with a result for each call.
    pub fn parse_answer(&self, input: &str, text: &str) -> Result<Value, Fault> {
        let class = match self.shape() {
            Shape::Arguments { answer, .. } => return value::parse(text, answer),
            Shape::Calls(class) => class,
        };
        let (calls, results) = (split_array(input)?, split_array(text)?);
        if calls.len() != results.len() {
            return Err(Fault::at(
                text,
                format!("expected a result for each of {}, found {}", counted(calls.len(), "call"), results.len()),
            ));
        }
        let parse_result = |(index, (call, result)): (usize, (&str, &str))| {
            let name = call.split('"').nth(1).unwrap_or_default();
            let kind = class.call(name).map_or(&Type::Void, |(_, returns)| returns);
            value::parse(result, kind).map_err(|fault| fault.within(format_args!("[{index}]")))
        };
        calls.into_iter().zip(results).enumerate().map(parse_result).collect::<Result<_, _>>().map(Value::List)
    }

    /// A canonical input as a problem file holds it: each name with its value as JSON.
    pub fn named_input(&self, input: &str) -> Vec<(String, String)> {
        match self.shape() {
            Shape::Arguments { params, .. } => {
                let arguments = split_array(input).unwrap_or_default();
                params.iter().zip(arguments).map(|(param, text)| (param.name.to_string(), text.into())).collect()
            }
            Shape::Calls(_) => {
                let calls = split_calls(input).unwrap_or_default();
                let names: Vec<Value> = calls.iter().map(|(name, _)| Value::Text((*name).into())).collect();
                let lists: Vec<String> =
                    calls.iter().map(|(_, arguments)| format!("[{}]", arguments.join(","))).collect();
                vec![("calls".into(), list_text(&names)), ("args".into(), format!("[{}]", lists.join(",")))]
            }
        }
    }
}
