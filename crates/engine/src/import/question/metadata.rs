//! A question's `metaData`, in which LeetCode describes the function or the class.

use super::deserialize;
use anyhow::{Context, Result};
use judge_model::problem::{Class, Function, Method, Name, Param, Signature};
use judge_model::value::{Compare, Type};
use serde::Deserialize;
use serde_json::{Value as Json, json};

/// A function, a method or a constructor.
#[derive(Default, Deserialize)]
struct Callable {
    name: Option<Name>,
    #[serde(default)]
    params: Vec<Json>,
    #[serde(rename = "return")]
    returns: Option<Returned>,
    output: Option<Output>,
}

#[derive(Deserialize)]
struct Returned {
    #[serde(rename = "type")]
    kind: Type,
}

/// Where the answer is, if it is not what is returned.
#[derive(Deserialize)]
struct Output {
    paramindex: Option<usize>,
    /// "ret" if the returned number tells how many of the parameter's items count.
    size: Option<Json>,
}

#[derive(Deserialize)]
struct Design {
    classname: Name,
    #[serde(default)]
    constructor: Callable,
    methods: Vec<Callable>,
}

/// The API sends it as JSON within a string. A stray space there would spoil a name.
pub fn parsed(metadata: &Json) -> Result<Json> {
    let mut metadata = match metadata {
        Json::String(text) => serde_json::from_str(text)?,
        _ => metadata.clone(),
    };
    trim_strings(&mut metadata);
    Ok(metadata)
}

fn trim_strings(json: &mut Json) {
    match json {
        Json::String(text) => *text = text.trim().into(),
        Json::Array(items) => items.iter_mut().for_each(trim_strings),
        Json::Object(members) => members.values_mut().for_each(trim_strings),
        _ => {}
    }
}

/// For a reply that does not name its category.
pub fn is_of_another_kind(metadata: &Json) -> bool {
    parsed(metadata).is_ok_and(|metadata| ["mysql", "database", "shell"].iter().any(|key| !metadata[key].is_null()))
}

/// Adds to `notes` what had to be guessed.
pub fn signature(metadata: &Json, notes: &mut Vec<String>) -> Result<(Signature, Compare)> {
    let is_design = !metadata["classname"].is_null() && !metadata["methods"].is_null();
    if is_design {
        let class = class(deserialize(metadata)?)?;
        return Ok((Signature::Class(class), Compare::default()));
    }
    let callable: Callable = deserialize(metadata)?;
    let function = function(&callable, notes)?;
    let prefix = function.mutates.is_some() && callable.returns_answer_length();
    Ok((Signature::Function(function), Compare { prefix, ..Compare::default() }))
}

fn class(design: Design) -> Result<Class> {
    let methods = design.methods.iter().map(Callable::method).collect::<Result<_>>()?;
    let constructor = design.constructor.params()?;
    Ok(Class { name: design.classname, constructor, methods, round_trip: None })
}

fn function(callable: &Callable, notes: &mut Vec<String>) -> Result<Function> {
    let method = callable.method()?;
    let Method { params, returns, .. } = &method;
    let mut answer_index = callable.output.as_ref().and_then(|output| output.paramindex);
    if answer_index.is_none() && *returns == Type::Void {
        let note = r#"The function returns nothing, so its first parameter is taken for the answer; see "mutates"."#;
        notes.push(note.into());
        answer_index = Some(0);
    }
    let mut mutates = None;
    if let Some(index) = answer_index {
        let param = params.get(index).context("`output` names no parameter")?;
        mutates = Some(param.name.clone());
    }
    Ok(Function::new(method, mutates))
}

impl Callable {
    fn params(&self) -> Result<Vec<Param>> {
        let mut params = Vec::new();
        for param in &self.params {
            // A parameter with a `lang` exists only in that language, as the length of a C array does.
            if param["lang"].is_null() {
                params.push(deserialize(&json!({"name": param["name"], "type": param["type"]}))?);
            }
        }
        Ok(params)
    }

    fn method(&self) -> Result<Method> {
        let name = self.name.clone().context("it names no function; database and shell questions cannot be judged")?;
        let returns = match &self.returns {
            Some(returned) => returned.kind.clone(),
            None => Type::Void,
        };
        Ok(Method { name, params: self.params()?, returns, random: false })
    }

    fn returns_answer_length(&self) -> bool {
        self.output.as_ref().is_some_and(|output| output.size == Some(json!("ret")))
    }
}
