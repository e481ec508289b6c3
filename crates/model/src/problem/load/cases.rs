//! Reads the cases of a problem's files, and reports several wrong ones at once.

use crate::problem::file::CaseEntry;
use crate::problem::{Case, Content, Document, FileKind, Signature};
use crate::support::text::shortened;
use crate::value::{Compare, Fault};
use anyhow::{Result, ensure};
use serde_json::value::RawValue;
use std::collections::HashMap;

const MOST_ERRORS: usize = 10;

pub fn read_cases(signature: &Signature, compare: &Compare, documents: &[&Document]) -> Result<Vec<Case>> {
    let mut reader = CaseReader {
        signature,
        compare,
        entries_seen: 0,
        paths_by_name: HashMap::new(),
        cases: Vec::new(),
        errors: Vec::new(),
    };
    for document in documents {
        match document.content() {
            Content::Problem(file) => reader.read_entries(document, &file.cases),
            Content::Cases(file) => reader.read_entries(document, &file.cases),
            Content::Broken { message, .. } => reader.errors.push(message.clone()),
        }
    }
    ensure!(reader.errors.is_empty(), "{}", reader.errors.join("\n"));
    Ok(reader.cases)
}

struct CaseReader<'a> {
    signature: &'a Signature,
    compare: &'a Compare,
    /// Cases without a name are numbered through all the files.
    entries_seen: usize,
    /// The file in which each name was last used.
    paths_by_name: HashMap<String, &'a str>,
    cases: Vec<Case>,
    errors: Vec<String>,
}

impl<'a> CaseReader<'a> {
    fn read_entries(&mut self, document: &'a Document, entries: &[CaseEntry]) {
        for entry in entries {
            self.entries_seen += 1;
            let name = match &entry.name {
                Some(name) => name.clone(),
                None => format!("case-{}", self.entries_seen),
            };
            match self.read_case(&document.path, entry, &name) {
                Ok(case) => self.cases.push(case),
                Err(_) if self.errors.len() >= MOST_ERRORS => return,
                Err(fault) => {
                    let offset = fault.offset_in(document.text()).unwrap_or(0);
                    let position = document.position(offset);
                    self.errors.push(format!("{position}: case {:?}: {fault}", shortened(&name, 60)));
                }
            }
        }
    }

    fn read_case(&mut self, path: &'a str, entry: &CaseEntry, name: &str) -> Result<Case, Fault> {
        if let Some(other_path) = self.paths_by_name.insert(name.into(), path) {
            let message = format!("{other_path} already has a case of this name; rename one");
            return Err(Fault::at(entry.input.get(), message));
        }
        let input = self.signature.canonical_input(entry.input.get())?;
        let mut case = Case::unanswered(name, &input);

        let place = if self.compare.prefix { "expected (the first k items)" } else { "expected" };
        for written in written_answers(entry)? {
            let answer = self.signature.canonical_answer(&input, written.get()).map_err(|fault| fault.within(place))?;
            case.expected.push(answer.into());
        }
        case.explanation = entry.explanation.as_deref().map(Into::into);
        case.hidden = entry.hidden || FileKind::of(path) == Some(FileKind::HiddenCases);
        if let Some(weight) = entry.weight {
            case.weight = weight.0;
        }
        Ok(case)
    }
}

fn written_answers<'a>(entry: &CaseEntry<'a>) -> Result<Vec<&'a RawValue>, Fault> {
    match (entry.expected, &entry.any_of) {
        (None, None) => Ok(Vec::new()),
        (Some(answer), None) => Ok(vec![answer]),
        (Some(answer), Some(_)) => Err(Fault::at(answer.get(), "give `expected` or `any_of`, not both")),
        (None, Some(answers)) if answers.is_empty() => {
            Err(Fault::at(entry.input.get(), "`any_of` is empty; list an answer"))
        }
        (None, Some(answers)) => Ok(answers.clone()),
    }
}
