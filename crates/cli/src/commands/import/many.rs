//! Imports a folder of saved questions. One that cannot be imported stops no other.

use super::{Args, replies_in};
use crate::commands::console;
use crate::commands::context::Context;
use crate::report::imported::{self, Tally};
use anyhow::{Context as _, Result, ensure};
use judge_engine::concurrency::in_order;
use judge_engine::import::{Draft, Question, Unfit};
use judge_engine::workspace::adding::schema_path;
use judge_engine::workspace::new_problems::{NewProblem, ProblemWriter};
use judge_engine::workspace::references::Reference;
use judge_engine::workspace::{Workspace, other_files};
use judge_model::support::{Exit, JudgeError, files};
use serde_json::Value as Json;
use std::path::{Path, PathBuf};

/// What a saved reply turns out to be.
enum Saved {
    Problem(Box<Draft>),
    Bundled,
    Unfit(Unfit),
    NoQuestion,
}

pub fn saved_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = other_files(folder);
    paths.retain(|path| {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json") || end.eq_ignore_ascii_case("jsonl"))
    });
    paths
}

impl Args {
    pub(super) fn import_many(&self, paths: Vec<PathBuf>, context: &Context, root: &Path) -> Result<Exit> {
        ensure!(self.id.is_none(), "--id names one problem; leave it out to import several");
        ensure!(
            self.reference.as_deref().is_none_or(Path::is_dir),
            "--reference: several questions need a folder of solutions"
        );
        let mut tally = Tally::default();
        let mut exit = Exit::Accepted;
        let mut report = |error: anyhow::Error| exit = exit.max(console::error(&JudgeError::from(error)));

        let mut drafts = Vec::new();
        for saved in read_all(&paths, context) {
            match saved {
                Ok(Saved::Problem(draft)) => drafts.push(*draft),
                Ok(Saved::Bundled) => tally.bundled += 1,
                Ok(Saved::Unfit(Unfit::NotAlgorithm)) => tally.not_algorithms += 1,
                Ok(Saved::Unfit(Unfit::Paid)) => tally.paid += 1,
                Ok(Saved::NoQuestion) => tally.not_questions += 1,
                Err(error) => {
                    tally.failed += 1;
                    report(error);
                }
            }
        }
        let has_questions = drafts.len() + tally.bundled + tally.not_algorithms + tally.paid + tally.failed > 0;
        ensure!(has_questions, "there is no saved question there; each is a .json file with a reply of LeetCode's API");

        let workspace = context.workspace()?;
        let mut references = match &self.reference {
            Some(folder) => workspace.references_in(folder, drafts.iter().map(|draft| draft.text(None))),
            None => Default::default(),
        };
        let mut writer = workspace.problem_writer(root)?;
        for mut draft in drafts {
            let reference = references.remove(&draft.id);
            match write(&mut draft, reference, &mut writer, root) {
                Ok(true) => tally.add(&draft),
                Ok(false) => tally.already_here += 1,
                Err(error) => {
                    tally.failed += 1;
                    report(error);
                }
            }
        }
        workspace.index_new_problems(root);
        console::print(&imported::many(&tally));
        Ok(exit)
    }
}

/// False if the workspace has it already.
fn write(draft: &mut Draft, reference: Option<PathBuf>, writer: &mut ProblemWriter, root: &Path) -> Result<bool> {
    let reference = reference.map(|file| Reference::at(&file, &draft.id, draft.signature.entry(), root)).transpose()?;
    draft.reference = reference.as_ref().map(|reference| reference.path.clone());
    let problem = NewProblem::checked(draft.text(schema_path(root, "problem")))?;
    if writer.has(&problem) {
        return Ok(false);
    }
    writer.write(&problem, reference.as_ref().map_or(&[], |reference| &reference.copies))?;
    Ok(true)
}

fn read_all(paths: &[PathBuf], context: &Context) -> Vec<Result<Saved>> {
    let bundled = context.engine.workspace(None);
    let read_file = |path: &PathBuf| {
        let replies = match replies_in(path) {
            Ok(replies) => replies,
            Err(error) => return vec![Err(error)],
        };
        let place = |number: usize| match replies.len() {
            1 => files::shown(path),
            _ => format!("{}: reply {number}", files::shown(path)),
        };
        (1..).zip(&replies).map(|(number, reply)| read(reply, &bundled).with_context(|| place(number))).collect()
    };
    let mut all = Vec::new();
    in_order(context.engine.jobs, paths, read_file, |_, saved| all.extend(saved));
    all
}

fn read(reply: &Json, bundled: &Workspace) -> Result<Saved> {
    let Some(question) = Question::within(reply)? else { return Ok(Saved::NoQuestion) };
    if question.title_slug.as_ref().is_some_and(|slug| bundled.entry(slug).is_some()) {
        return Ok(Saved::Bundled);
    }
    if let Some(unfit) = question.unfit() {
        return Ok(Saved::Unfit(unfit));
    }
    let draft = question.draft(None)?;
    NewProblem::checked(draft.text(None))?;
    Ok(Saved::Problem(Box::new(draft)))
}
