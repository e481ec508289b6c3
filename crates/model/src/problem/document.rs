//! One JSON file, parsed as far as its keys. Values stay text until `load` needs them.

use super::file::{CasesFile, FORMAT, ProblemFile};
use super::json_error::read_json;
use super::{extends_a_problem, id_in_file_name, meant_cases_name};
use crate::support::files;
use crate::support::text::shortened;
use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

pub struct Document {
    /// As the user knows it.
    pub path: String,
    parsed: Parsed,
}

self_cell::self_cell!(
    /// A file's text, and the content that borrows from it.
    struct Parsed {
        owner: String,
        #[covariant]
        dependent: Content,
    }
);

pub enum Content<'a> {
    Problem(Box<ProblemFile<'a>>),
    Cases(CasesFile<'a>),
    /// `id` is the best guess at the problem that the file is about.
    Broken {
        id: String,
        message: String,
    },
}

/// What may still be read from a file that is wrong elsewhere.
#[derive(Default, Deserialize)]
struct Identity {
    id: Option<String>,
    extends: Option<String>,
    format: Option<u32>,
}

impl Document {
    pub const LARGEST_MB: u64 = 64;

    pub fn parse(path: String, bytes: Result<impl AsRef<[u8]>>) -> Self {
        let text = bytes.and_then(|bytes| without_comments(bytes.as_ref(), &path));
        let parsed = match text {
            Ok(text) => Parsed::new(text, |text| match read_content(&path, text) {
                Ok(content) => content,
                Err(error) => broken(&path, text, &error),
            }),
            Err(error) => Parsed::new(String::new(), |text| broken(&path, text, &error)),
        };
        Self { path, parsed }
    }

    /// With comments blanked, so that positions hold.
    pub fn text(&self) -> &str {
        self.parsed.borrow_owner()
    }

    pub fn content(&self) -> &Content<'_> {
        self.parsed.borrow_dependent()
    }

    /// The problem that the file defines or extends.
    pub fn id(&self) -> &str {
        match self.content() {
            Content::Problem(file) => &file.id,
            Content::Cases(file) => &file.extends,
            Content::Broken { id, .. } => id,
        }
    }

    /// The file's JSON with an empty list of cases.
    pub fn without_cases(&self) -> Result<String> {
        let mut members: BTreeMap<String, &RawValue> = serde_json::from_str(self.text())?;
        members.insert("cases".into(), serde_json::from_str("[]")?);
        Ok(serde_json::to_string(&members)?)
    }

    /// `path:line:column` of a byte.
    pub(super) fn position(&self, offset: usize) -> String {
        let before = self.text().get(..offset).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        format!("{}:{line}:{column}", self.path)
    }
}

pub fn without_comments(bytes: &[u8], path: &str) -> Result<String> {
    let mut text = files::with_line_feeds(files::decode(bytes, path)?);
    json_strip_comments::strip(&mut text)
        .map_err(|_| anyhow!("{path}: a comment or a string is never closed; close it"))?;
    Ok(text)
}

fn broken(path: &str, text: &str, error: &anyhow::Error) -> Content<'static> {
    let identity: Identity = serde_json::from_str(text).unwrap_or_default();
    // Whatever else is wrong with a file of a newer format may be right in that format.
    let message = match (identity.format, &identity.extends) {
        (Some(format), _) if format > FORMAT => unknown_format(path, format),
        (_, Some(id)) if identity.id.is_none() && !extends_a_problem(path) => misnamed(path, &shortened(id, 100)),
        _ => format!("{error:#}"),
    };
    let id = identity.id.or(identity.extends).unwrap_or_else(|| id_in_file_name(path).into());
    Content::Broken { id, message }
}

fn misnamed(path: &str, id: &str) -> String {
    format!("{path}: it extends `{id}`, and its name does not say so; rename it to {}", meant_cases_name(path, id))
}

fn unknown_format(path: &str, format: u32) -> String {
    format!("{path}: it is in format {format}, and this judge reads format {FORMAT}; update the judge")
}

/// `manual` is the page that has an example.
pub fn check_is_object(path: &str, text: &str, manual: &str) -> Result<()> {
    let start = text.trim_start();
    if start.is_empty() {
        bail!("{path}:1: the file is empty; see {manual} for an example");
    }
    if start.starts_with("```") {
        bail!("{path}:1: the JSON is in a Markdown fence; remove the lines of backticks around it");
    }
    if !start.starts_with('{') {
        bail!("{path}:1: expected a JSON object, starting with {{; see {manual} for an example");
    }
    Ok(())
}

fn read_content<'a>(path: &str, text: &'a str) -> Result<Content<'a>> {
    check_is_object(path, text, "docs/reference/problems.md")?;
    if extends_a_problem(path) {
        let file: CasesFile = read_json(path, text)?;
        check_format(path, file.format)?;
        Ok(Content::Cases(file))
    } else {
        let file: ProblemFile = read_json(path, text)?;
        check_format(path, file.format)?;
        Ok(Content::Problem(Box::new(file)))
    }
}

pub fn check_format(path: &str, format: Option<u32>) -> Result<()> {
    match format {
        None | Some(FORMAT) => Ok(()),
        Some(format) => bail!(unknown_format(path, format)),
    }
}
