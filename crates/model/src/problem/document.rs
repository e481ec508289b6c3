//! One JSON file, parsed as far as its keys. Values stay text until `load` needs them.

use super::file::{CasesFile, FORMAT, ProblemFile};
use crate::support::files;
use crate::support::text::{did_you_mean, shortened};
use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde_json::value::RawValue;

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
        let parsed = match bytes.and_then(|bytes| without_comments(bytes.as_ref(), &path)) {
            Ok(text) => {
                Parsed::new(text, |text| read_content(&path, text).unwrap_or_else(|error| broken(&path, text, &error)))
            }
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

    /// The JSON of all its other keys.
    pub fn without_cases(&self) -> Result<String> {
        let mut members: std::collections::BTreeMap<String, &RawValue> = serde_json::from_str(self.text())?;
        members.insert("cases".into(), serde_json::from_str("[]")?);
        Ok(serde_json::to_string(&members)?)
    }

    /// `path:line:column` of a byte.
    pub(super) fn position(&self, offset: usize) -> String {
        let before = self.text().get(..offset).unwrap_or_default();
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        format!("{}:{}:{column}", self.path, before.matches('\n').count() + 1)
    }
}

fn without_comments(bytes: &[u8], path: &str) -> Result<String> {
    let mut text = files::decode(bytes, path)?;
    json_strip_comments::strip(&mut text)
        .map_err(|_| anyhow!("{path}: a comment or a string is never closed; close it"))?;
    Ok(text)
}

fn broken(path: &str, text: &str, error: &anyhow::Error) -> Content<'static> {
    let identity: Identity = serde_json::from_str(text).unwrap_or_default();
    let stem = path.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default();
    let message = match identity.format {
        Some(format) if format > FORMAT => newer_format(path, format),
        _ => format!("{error:#}"),
    };
    Content::Broken { id: identity.id.or(identity.extends).unwrap_or(stem.into()), message }
}

fn newer_format(path: &str, format: u32) -> String {
    format!("{path}: it is in format {format}, and this judge reads format {FORMAT}; update the judge")
}

pub fn extends_a_problem(path: &str) -> bool {
    path.ends_with(".cases.json") || path.ends_with(".hidden.json")
}

fn read_content<'a>(path: &str, text: &'a str) -> Result<Content<'a>> {
    if !text.trim_start().starts_with('{') {
        bail!("{path}:1: expected a JSON object, starting with {{; see docs/problems.md for an example");
    }
    let (format, content) = if extends_a_problem(path) {
        read_json(path, text).map(|file: CasesFile| (file.format, Content::Cases(file)))?
    } else {
        read_json(path, text).map(|file: ProblemFile| (file.format, Content::Problem(Box::new(file))))?
    };
    match format {
        Some(format) if format != FORMAT => bail!(newer_format(path, format)),
        _ => Ok(content),
    }
}

fn read_json<'a, T: Deserialize<'a>>(path: &str, text: &'a str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let (place, error) = match serde_path_to_error::deserialize(&mut reader) {
        Ok(file) => match reader.end() {
            Ok(()) => return Ok(file),
            Err(error) => (String::new(), error),
        },
        Err(error) => (shortened(error.path().to_string().trim_matches(['.', '?']), 100), error.into_inner()),
    };
    let whole = error.to_string();
    let message = whole.rsplit_once(" at line ").map_or(&*whole, |(message, _)| message);
    let case = case_name::<T>(text, &place, &error).map(|name| format!("case {:?}: ", shortened(&name, 60)));
    let place = case.unwrap_or_default() + &place + if place.is_empty() { "" } else { ": " };
    let advice = advice(&error, message, text);
    bail!("{path}:{}:{}: {place}{}{advice}", error.line(), error.column(), shortened(message, 400))
}

/// The name of the case at `place`, if it stands before the error.
fn case_name<'a, T: Deserialize<'a>>(text: &'a str, place: &str, error: &serde_json::Error) -> Option<String> {
    let (case, _) = place.split_once(']').filter(|_| place.starts_with("cases["))?;
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let key = memchr::memmem::rfind(text.as_bytes().get(..line_start + error.column())?, b"\"name\"")?;
    let value = key + text[key..].find(':')? + 1;
    // Reading a text that stops at this value fails there, which tells whose name it is.
    let cut =
        serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(&text[..value])).err()?;
    let name = String::deserialize(&mut serde_json::Deserializer::from_str(&text[value..])).ok();
    name.filter(|_| cut.path().to_string() == format!("{case}].name"))
}

fn advice(error: &serde_json::Error, message: &str, text: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let offender = line.get(error.column().saturating_sub(1)..).and_then(|rest| rest.chars().next());
    match quoted.next() {
        Some("extends") if message.starts_with("unknown") => "; a file of more cases is named ID.cases.json".into(),
        Some(unknown) if message.starts_with("unknown") => did_you_mean(unknown, quoted),
        _ if error.is_eof() => "; the file ends too soon, so close its brackets and quotes".into(),
        _ if !error.is_syntax() => String::new(),
        _ => match offender {
            Some(quote @ ('\'' | '“' | '”' | '‘' | '’')) => {
                format!("; JSON needs plain double quotes, not {quote}")
            }
            Some(odd) if !odd.is_ascii() => format!("; remove the character U+{:04X}", u32::from(odd)),
            _ => "; mend the JSON there".into(),
        },
    }
}
