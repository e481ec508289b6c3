//! Builds a worker for an interpreted language: a cache entry that holds the driver,
//! a copy of the solution as `source`, and `plan.json`, which says how to call it.
//!
//! With the argument `check`, a driver only parses the solution. If that fails, it
//! prints `{"line": …, "message": …}` and exits with 1.

use super::{Installed, Spelling};
use crate::cache::Key;
use crate::language::{Built, CompileError, Tools};
use crate::process::{Program, Tool, ToolFailure};
use anyhow::Result;
use judge_model::problem::{Param, Signature, Source};
use judge_model::support::text::shortened;
use judge_model::value::Type;
use serde_json::{Value, json};
use std::ffi::OsString;
use std::path::Path;

const CHECK_SECONDS: u64 = 10;

pub struct Script<'a> {
    pub interpreter: &'a Installed,
    /// The name and text of each file. The first is the one to run.
    pub driver: &'a [(&'a str, &'a str)],
    /// The worker, but for the driver's path, which follows its arguments.
    pub program: Program,
    pub spelling: Spelling<'a>,
    pub starter: String,
}

#[derive(serde::Deserialize)]
struct SyntaxError {
    line: Option<u32>,
    message: String,
}

impl Script<'_> {
    pub fn build(self, tools: &Tools, signature: &Signature, source: &Source) -> Result<Built> {
        let (identity, plan) = (self.interpreter.identity(), plan(signature, &self.spelling).to_string());
        let files = [self.driver, &[("source", &source.text), ("plan.json", &plan)]].concat();
        let parts = files.iter().map(|(_, text)| text.as_bytes()).chain([identity.as_bytes()]);
        let built = tools.cache.entry(&Key::of(&Vec::from_iter(parts)), |folder| {
            for (name, text) in &files {
                tools.cache.write(&folder.join(name), text)?;
            }
            let parsed = self.check(tools, folder, source)?;
            Ok(parsed.and_then(|()| self.spelling.require_entry(signature, source, &self.starter)))
        })?;
        Ok(built.map_or_else(Built::Failed, |folder| Built::Ready(self.program_in(&folder))))
    }

    fn program_in(&self, folder: &Path) -> Program {
        let mut program = self.program.clone();
        program.arguments.push(folder.join(self.driver[0].0).into());
        program.script = Some(folder.join(self.driver[0].0));
        program.readable.extend([folder.into(), program.path.clone()]);
        program
    }

    fn check(&self, tools: &Tools, folder: &Path, source: &Source) -> Result<Result<(), CompileError>> {
        let Program { path, mut arguments, readable, source_alias, .. } = self.program_in(folder);
        arguments.push(OsString::from("check"));
        let tool = Tool { program: &path, arguments, readable, libraries: &[], folder, seconds: CHECK_SECONDS };
        let said = match tool.run(&tools.sandbox, &tools.cancel)? {
            Ok(()) => return Ok(Ok(())),
            Err(ToolFailure::Stopped(why)) => {
                return Ok(Err(CompileError { message: format!("{}: {why}", source.path), line: None }));
            }
            Err(ToolFailure::Refused(said)) => said,
        };
        let Ok(SyntaxError { line, message }) = serde_json::from_str(said.lines().last().unwrap_or_default()) else {
            return Err(self.interpreter.broken(ToolFailure::Refused(said)));
        };
        Ok(Err(CompileError { message: shortened(&message, 4000).replacen(&source_alias, &source.path, 1), line }))
    }
}

/// `calls` has the function, or the constructor and each method, under the name that requests use.
fn plan(signature: &Signature, spelling: &Spelling) -> Value {
    let call = |name: &str, params: &[Param], returns: &Type| {
        let tree_of = |param: &Param| params.iter().position(|other| Some(&other.name) == param.node_of.as_ref());
        let params = Vec::from_iter(params.iter().map(|param| json!({"type": param.kind, "node_of": tree_of(param)})));
        json!({"name": spelling.of(name), "params": params, "returns": returns, "returns_node": false, "mutates": null})
    };
    let mut calls = json!({});
    let entry: &str = signature.entry();
    match signature {
        Signature::Function(function) => {
            calls[entry] = call(entry, &function.params, &function.returns);
            calls[entry]["returns_node"] = function.returns_node.into();
            calls[entry]["mutates"] = function.mutated().into();
        }
        Signature::Class(class) => {
            calls[entry] = call(entry, &class.constructor, &Type::Void);
            for method in &class.methods {
                calls[&*method.name] = call(&method.name, &method.params, &method.returns);
            }
        }
    }
    let nodes = [Type::ListNode, Type::TreeNode].into_iter().filter(|kind| signature.uses(kind));
    json!({
        "entry": entry,
        "design": signature.function().is_none(),
        "owner": spelling.owner(signature),
        "nodes": Vec::from_iter(nodes),
        "calls": calls,
    })
}
