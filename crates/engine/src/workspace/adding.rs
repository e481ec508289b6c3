//! Writes cases and problems into a workspace, and leaves every byte that the user wrote where it is.

use super::Workspace;
use crate::atomic_file;
use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use judge_model::problem::file::FORMAT;
use judge_model::problem::{self, Case, Content, Document, NewCase, Origin, Problem, case_text, name_key};
use judge_model::support::{files, machine_error};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::HashSet;
use std::fs::{self, File};
use std::path::Path;

/// What becomes of a case's name.
#[derive(Clone, Copy)]
pub enum CaseName<'a> {
    Exactly(&'a str),
    /// This word and the first free number.
    Numbered(&'a str),
}

pub enum Added {
    Written {
        name: String,
        path: String,
    },
    /// The case that has the same input.
    Duplicate(Case),
}

/// Comments and trailing commas become spaces, so that offsets hold.
fn blanked(text: &str) -> Result<String> {
    let mut text = text.to_owned();
    json_strip_comments::strip(&mut text)?;
    Ok(text)
}

/// The text of a cases file with one more case at the end of its list.
fn appended(text: &str, case: impl FnOnce(&str) -> String) -> Result<String> {
    #[derive(Deserialize)]
    struct Outline<'a> {
        #[serde(borrow)]
        cases: &'a RawValue,
    }
    let bare = blanked(text)?;
    let list = serde_json::from_str::<Outline>(&bare)?.cases.get();
    let open = list.as_ptr() as usize - bare.as_ptr() as usize;
    let close = open + list.len() - 1;
    let (first, last_end) = (bare.len() - bare[open + 1..].trim_start().len(), bare[..close].trim_end().len());
    // With an item after it, a trailing comma is no longer blanked.
    let needs_comma = first < close && !blanked(&format!("{}0", &text[last_end..close]))?.contains(',');
    let margin = text[..first].rsplit('\n').next().filter(|margin| first < close && margin.trim().is_empty());
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    // The case goes after any comment on the last one.
    let end = text[..close].trim_end().len();
    let closing = if text[end..close].contains('\n') { "" } else { "\n  " };
    let addition = format!("\n{}{closing}", case(margin.unwrap_or("    "))).replace('\n', newline);
    Ok([&text[..last_end], if needs_comma { "," } else { "" }, &text[last_end..end], &addition, &text[end..]].concat())
}

/// In the encoding of the bytes that it replaces.
fn encoded_like(text: &str, original: &[u8]) -> Vec<u8> {
    let Some((encoding, mark)) = Encoding::for_bom(original) else { return text.into() };
    let unit = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    let body: Vec<u8> = if encoding == UTF_8 { text.into() } else { text.encode_utf16().flat_map(unit).collect() };
    [&original[..mark], &body].concat()
}

/// The path from `problems/` to the workspace's schema for `kind`, if it has one.
pub fn schema_path(root: &Path, kind: &str) -> Option<String> {
    let paths = [".judge", "schema"].map(|folder| format!("{folder}/{kind}.schema.json"));
    paths.iter().find(|path| root.join(path).is_file()).map(|path| format!("../{path}"))
}

/// Keeps other judges from writing to `problems/` until the result is dropped.
fn lock(root: &Path) -> Result<File> {
    let folder = root.join("problems");
    let locked =
        fs::create_dir_all(&folder).and_then(|()| File::open(&folder)).and_then(|file| file.lock().map(|()| file));
    locked.map_err(|error| machine_error(format!("cannot write to {}: {error}", files::shown(&folder))))
}

fn free_name(problem: &Problem, naming: CaseName) -> Result<String> {
    let taken: HashSet<&str> = problem.cases.iter().map(|case| &*case.name).collect();
    let name = match naming {
        CaseName::Exactly(name) => name,
        CaseName::Numbered(word) => {
            let mut names = (1..).map(|number| format!("{word}-{number}"));
            return Ok(names.find(|name| !taken.contains(&**name)).unwrap_or_default());
        }
    };
    ensure!(!taken.contains(name), "{} already has a case named {name:?}; choose another --name", problem.id);
    // Unnamed cases are numbered by position, and adding one moves those after it.
    let is_number = name.strip_prefix("case-").is_some_and(|number| number.parse::<usize>().is_ok());
    ensure!(!is_number, "names such as {name:?} are kept for unnamed cases; choose another --name");
    Ok(name.into())
}

impl Workspace {
    /// The root, if a case for this problem can be kept under it.
    pub fn home_for_cases(&self, problem: &Problem) -> Result<&Path> {
        let root = self
            .root
            .as_deref()
            .context("there is no workspace here to keep the case in; make one with `judge init`")?;
        let place = |path: &str| Path::new(path).canonicalize().unwrap_or(path.into());
        let own = self.entries.get(&name_key(&problem.id)).map(|entry| entry.load()).transpose()?;
        ensure!(
            own.is_some_and(|own| place(&own.path) == place(&problem.path)),
            "{} is not a problem of this workspace; move it into {}, or name its workspace with -C",
            problem.path,
            files::shown(&root.join("problems"))
        );
        Ok(root)
    }

    /// Appends a case to `problems/ID.cases.json`, or to `problems/ID.hidden.json`.
    pub fn add_case(
        &self,
        problem: &Problem,
        naming: CaseName,
        [input, expected]: [&str; 2],
        hidden: bool,
    ) -> Result<Added> {
        let root = self.home_for_cases(problem)?;
        let _lock = lock(root)?;
        // Another judge may have added a case since the problem was read.
        let problem = self.open_another(Some(root.into())).problem(&problem.id)?;
        if let Some(twin) = problem.cases.iter().find(|case| *case.input == *input) {
            return Ok(Added::Duplicate(twin.clone()));
        }
        let case = NewCase { name: free_name(&problem, naming)?, input: input.into(), expected: Some(expected.into()) };
        let file = root.join(format!("problems/{}.{}.json", problem.id, if hidden { "hidden" } else { "cases" }));
        let (path, original) = (files::shown(&file), cases_file(root, &file, &problem.id)?);
        let text = appended(&files::decode(&original, &path)?, |indent| case_text(&problem.signature, &case, indent));
        let bytes = encoded_like(&text.with_context(|| path.clone())?, &original);
        let most = Document::LARGEST_MB;
        ensure!(bytes.len() as u64 <= most << 20, "the case would take {path} over {most} MB; use a generated case");
        atomic_file::write(&file, &bytes)?;
        Ok(Added::Written { name: case.name, path })
    }

    /// Writes a sound problem file that replaces nothing, and gives its path.
    pub fn add_problem(&self, root: &Path, id: &str, text: &str) -> Result<String> {
        // Loading checks the id too, before it becomes a path.
        problem::load(&Document::parse("the imported problem".into(), Ok(text)), &[], Origin::nowhere())?;
        let _lock = lock(root)?;
        let file = root.join(format!("problems/{id}.json"));
        let path = files::shown(&file);
        ensure!(!path.ends_with("schema.json"), "{path} would be taken for a schema; choose another --id");
        ensure!(file.symlink_metadata().is_err(), "{path} already exists, and is left as it is; choose another --id");
        let is_defined =
            self.open_another(Some(root.into())).entries.get(&name_key(id)).is_some_and(|entry| entry.home.is_some());
        ensure!(!is_defined, "this workspace already defines `{id}`; choose another --id");
        atomic_file::write(&file, text.as_bytes())?;
        Ok(path)
    }
}

/// The bytes of a problem's cases file, or of an empty one.
fn cases_file(root: &Path, file: &Path, id: &str) -> Result<Vec<u8>> {
    if file.symlink_metadata().is_err() {
        let schema = schema_path(root, "cases").map(|path| format!("  \"$schema\": \"{path}\",\n")).unwrap_or_default();
        return Ok(
            format!("{{\n{schema}  \"format\": {FORMAT},\n  \"extends\": \"{id}\",\n  \"cases\": []\n}}\n").into()
        );
    }
    let bytes = files::read_bytes(file, Document::LARGEST_MB)?;
    let document = Document::parse(files::shown(file), Ok(&bytes));
    match document.content() {
        Content::Broken { message, .. } => bail!("{message}"),
        _ if name_key(document.id()) == name_key(id) => Ok(bytes),
        _ => bail!("{} extends `{}`, not `{id}`; rename the file, or mend its `extends`", document.path, document.id()),
    }
}
