//! Which problem `watch` takes up next, and in which file.

use crate::commands::context::Context;
use crate::commands::progress::read_progress;
use anyhow::Result;
use judge_engine::history::{Filter, Mock, Mocks, Status, now};
use judge_engine::language::{Language, language_of};
use judge_engine::workspace::Workspace;
use judge_engine::workspace::starter::{Starter, USUAL_NAME, start_solution};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Itinerary {
    /// If there is one, its problems are the only ones.
    pub mock: Option<Mock>,
    list: Option<String>,
    pub asked_language: Option<&'static dyn Language>,
    /// The problems that `n` has moved on from.
    passed_over: HashSet<String>,
}

impl Itinerary {
    pub fn of_practice(list: Option<String>, language: Option<&'static dyn Language>) -> Self {
        Self { mock: None, list, asked_language: language, passed_over: HashSet::new() }
    }

    pub fn of_mock(mock: Mock, language: Option<&'static dyn Language>) -> Self {
        Self { mock: Some(mock), ..Self::of_practice(None, language) }
    }

    /// The learner's solutions in the language that was asked for, the one saved last first.
    pub fn latest_solutions(&self, workspace: &Workspace, target: Option<&str>) -> Vec<PathBuf> {
        let mut files = workspace.latest_solutions(target);
        if let Some(wanted) = self.asked_language {
            files.retain(|file| language_of(file).is_some_and(|language| language.name() == wanted.name()));
        }
        files
    }

    /// The language of a new file. `current` is the one that is being left.
    pub fn language(&self, workspace: &Workspace, current: Option<&Path>) -> &'static dyn Language {
        self.asked_language.or(current.and_then(language_of)).unwrap_or_else(|| workspace.last_language())
    }

    /// The file for the next problem, after that of the `current` file. None if there is no other.
    pub fn next(
        &mut self,
        context: &Context,
        current: Option<&Path>,
        current_id: Option<&str>,
    ) -> Result<Option<Starter>> {
        let workspace = context.workspace()?;
        let root = workspace.required_root()?;
        let next = match &self.mock {
            Some(mock) => next_in_mock(mock, current_id),
            None => self.next_in_practice(context, current_id)?,
        };
        let Some(NextProblem { id, fresh_name }) = next else { return Ok(None) };

        let problem = workspace.problem(&id)?;
        let mut earlier = self.latest_solutions(&workspace, Some(&id));
        if let Some(name) = &fresh_name {
            earlier.retain(|file| file.file_stem().is_some_and(|stem| stem == name.as_str()));
        }
        if let Some(path) = earlier.into_iter().next() {
            return Ok(Some(Starter { path, is_new: false }));
        }
        let name = fresh_name.as_deref().unwrap_or(USUAL_NAME);
        Ok(Some(start_solution(root, &problem, name, self.language(&workspace, current))?))
    }

    /// The first problem of `judge next` that has not been passed over.
    fn next_in_practice(&mut self, context: &Context, current_id: Option<&str>) -> Result<Option<NextProblem>> {
        self.passed_over.extend(current_id.map(str::to_owned));
        let (progress, _) = read_progress(context, &Filter { list: self.list.clone(), ..Filter::default() })?;
        let next = progress.agenda().into_iter().find(|standing| !self.passed_over.contains(&standing.problem.id));
        let Some(next) = next else {
            self.passed_over.clear();
            return Ok(None);
        };
        let fresh_name = if next.status == Status::Due { Some(next.review_name()) } else { None };
        Ok(Some(NextProblem { id: next.problem.id.clone(), fresh_name }))
    }

    /// Takes in the attempts so far, and tells whether the interview goes on. The page may have ended it.
    pub fn refresh_mock(&mut self, context: &Context) -> Result<bool> {
        let (Some(mock), Some(root)) = (&mut self.mock, context.root()?) else { return Ok(true) };
        let current = Mocks::read(&root)?.current.filter(|current| current.number == mock.number);
        let Some(current) = current else { return Ok(false) };
        *mock = current;
        Ok(!mock.is_over(now()))
    }
}

struct NextProblem {
    id: String,
    /// The name of its file, if it must not begin from an earlier solution.
    fresh_name: Option<String>,
}

/// The unsolved problems come round and round.
fn next_in_mock(mock: &Mock, current_id: Option<&str>) -> Option<NextProblem> {
    let position = mock.problems.iter().position(|entry| Some(entry.problem.as_str()) == current_id);
    let (before, after) = match position {
        Some(position) => (&mock.problems[..position], &mock.problems[position + 1..]),
        None => (&mock.problems[..], &[][..]),
    };
    let next = after.iter().chain(before).find(|entry| entry.solved_after.is_none())?;
    Some(NextProblem { id: next.problem.clone(), fresh_name: Some(mock.file_stem()) })
}
