//! An entry in any language, as the draft of a problem.

use super::entry::ROUND_TRIPS;
use super::header::{Entry, Header, HeaderParam};
use super::nodes::defined_node;
use super::types::{RUST, Spellings};
use crate::import::Draft;
use anyhow::{Context, Error, Result, bail, ensure};
use heck::{ToLowerCamelCase, ToSnakeCase};
use judge_model::problem::{Class, Function, Method, Name, Param, Signature};
use judge_model::support::text::shortened;
use judge_model::value::{Compare, Type};

/// What stands before and after a parameter's name in the comments of LeetCode's starters, and of the judge's.
const IN_PLACE_COMMENTS: [(&str, &str); 2] = [("modify ", " in-place"), ("Change ", " in place")];

struct Translator<'a> {
    spellings: &'a Spellings,
    /// What `Node` means.
    node: Option<Type>,
    source: &'a str,
}

pub fn draft(id: &str, entry: &Entry, spellings: &Spellings, source: &str) -> Result<Draft> {
    let (Entry::Function { header: Header { name, .. }, .. } | Entry::Class { name, .. }) = entry;
    let translator = Translator { spellings, node: defined_node(source, name), source };
    let mut notes = Vec::new();
    let mut compare = Compare::default();
    let signature = match entry {
        Entry::Function { header, is_one_of_several } => {
            if *is_one_of_several {
                notes.push(format!("Of several functions, `{name}` is taken for the entry."));
            }
            Signature::Function(translator.function(header, &mut compare, &mut notes)?)
        }
        Entry::Class { constructor, methods, .. } => {
            Signature::Class(translator.class(name, constructor, methods, &mut notes)?)
        }
    };
    notes.extend(guess_note(&signature, spellings));
    Ok(Draft::new(id.into(), signature, compare, notes))
}

impl Translator<'_> {
    fn is_rust(&self) -> bool {
        self.spellings.language == RUST.language
    }

    fn function(&self, header: &Header, compare: &mut Compare, notes: &mut Vec<String>) -> Result<Function> {
        let mut method = self.method(header)?;
        let mut mutates = None;
        if let Some(index) = self.answer_param(header, &method)? {
            let param = &mut method.params[index];
            // `mutates` already makes it a `&mut`.
            param.by_reference = false;
            compare.prefix = method.returns != Type::Void;
            notes.push(answer_note(&param.name, compare));
            mutates = Some(param.name.clone());
        }
        Ok(Function::new(method, mutates))
    }

    /// The index of the parameter that seems to hold the answer after the call. None if the answer is returned.
    fn answer_param(&self, header: &Header, method: &Method) -> Result<Option<usize>> {
        let Method { params, returns, .. } = method;
        let marked = if self.is_rust() {
            header.params.iter().position(|param| param.written_type.starts_with("&mut"))
        } else {
            param_named_in_comment(header, self.source)
        };
        match (returns, marked) {
            (Type::Void, Some(index)) => Ok(Some(index)),
            (Type::Void, None) if self.is_rust() => {
                // A tree is changed in place through its shared nodes, with no `&mut`.
                let tree = params.iter().position(|param| param.kind == Type::TreeNode);
                ensure!(tree.is_some(), "it gives no answer; add a return type, or a `&mut` parameter");
                Ok(tree)
            }
            (Type::Void, None) => {
                if header.return_type.is_empty() {
                    bail!("`{}` has no return type; add one, which is None or void if it works in place", method.name);
                }
                let shared = params.iter().position(|param| param.kind.item().is_some() || param.kind.is_node());
                let is_reference =
                    |param: &HeaderParam| param.written_type.ends_with('&') || param.written_type.starts_with('*');
                let changed = shared.or(header.params.iter().position(is_reference));
                ensure!(changed.is_some(), "it gives no answer; add a return type, or an array or a node to change");
                Ok(changed)
            }
            // The returned number is the k of "the first k items".
            (Type::Integer, Some(index)) if params[index].kind.depth() == 1 => Ok(Some(index)),
            _ => Ok(None),
        }
    }

    fn class(
        &self,
        name: &str,
        constructor: &[HeaderParam],
        headers: &[Header],
        notes: &mut Vec<String>,
    ) -> Result<Class> {
        let mut methods = Vec::new();
        for header in headers {
            let mut method = self.method(header);
            if !self.is_rust() {
                method = method.context(format!("`{}` (leave it out if it is a helper)", shortened(&header.name, 60)));
            }
            methods.push(method?);
        }
        let mut round_trip = None;
        if let [encode, decode] = &methods[..]
            && ROUND_TRIPS.contains(&[&encode.name, &decode.name])
        {
            notes
                .push(format!("`{}` is taken to undo `{}`, so a case gives only one value.", decode.name, encode.name));
            round_trip = Some([encode.name.clone(), decode.name.clone()]);
        }
        let name = Name::try_from(name.to_owned()).map_err(Error::msg)?;
        Ok(Class { name, constructor: self.params(constructor)?, methods, round_trip })
    }

    fn method(&self, header: &Header) -> Result<Method> {
        Ok(Method {
            name: self.name(&header.name)?,
            params: self.params(&header.params)?,
            returns: self.spellings.judge_type(&header.return_type, self.node.as_ref())?,
            random: false,
        })
    }

    fn params(&self, written: &[HeaderParam]) -> Result<Vec<Param>> {
        let mut params = Vec::new();
        for HeaderParam { name, written_type } in written {
            if written_type.is_empty() && !self.is_rust() {
                bail!(
                    "`{}` has no type; paste a starter that has types, such as Python's hints or JavaScript's JSDoc",
                    shortened(name, 60)
                );
            }
            let plain = Param::new(self.name(name)?, self.spellings.judge_type(written_type, self.node.as_ref())?);
            params.push(Param { by_reference: written_type.starts_with('&'), ..plain });
        }
        Ok(params)
    }

    fn name(&self, written: &str) -> Result<Name> {
        // A starter puts an underscore after a name that its language reserves.
        let name = if self.is_rust() { leetcode_name(written) } else { written.trim_matches('_').into() };
        Name::try_from(name).map_err(Error::msg)
    }
}

/// LeetCode's spelling, unless that would give another name in Rust.
fn leetcode_name(rust_name: &str) -> String {
    let rust_name = rust_name.trim_start_matches("r#").trim_start_matches('_');
    let camel_case = rust_name.to_lower_camel_case();
    if camel_case.to_snake_case() == rust_name { camel_case } else { rust_name.into() }
}

fn param_named_in_comment(header: &Header, source: &str) -> Option<usize> {
    let name =
        IN_PLACE_COMMENTS.iter().find_map(|(verb, ending)| Some(source.split_once(ending)?.0.rsplit_once(verb)?.1))?;
    header.params.iter().position(|param| param.name == name)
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

/// None if the language tells every type that the signature uses.
fn guess_note(signature: &Signature, spellings: &Spellings) -> Option<String> {
    let mut clauses = Vec::new();
    for (spelling, kind, others) in spellings.guesses {
        if signature.uses(kind) {
            clauses.push(format!("`{spelling}` is taken for \"{kind}\" but may be {others}"));
        }
    }
    if clauses.is_empty() {
        return None;
    }
    Some(format!("Each {}; correct any \"type\" or \"returns\" that is wrong.", clauses.join(", and each ")))
}
