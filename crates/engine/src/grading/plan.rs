//! Who must solve what, and with which files.

use super::ShardNumber;
use super::trust::Belongings;
use crate::concurrency::in_order;
use crate::course::Assignment;
use crate::workspace::contents::{Asked, Contents, SubmittedFile, Unjudged};
use crate::workspace::submission::Submission;
use crate::workspace::{PassedOver, Workspace};
use judge_model::problem::Problem;
use judge_model::support::JudgeError;
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

/// A result names this many files of each kind, and the report lists them all.
const MOST_NOTES: usize = 3;

/// It covers the whole class, whatever the shard, so that shards agree on what is required.
pub struct Plan<'a> {
    handed_in: Vec<HandedIn<'a>>,
    /// Sorted ids, with those of any problems that cannot be loaded.
    pub required: Vec<String>,
    pub problems: Vec<Arc<Problem>>,
    /// Why those cannot be loaded.
    pub errors: Vec<JudgeError>,
    belongings: Belongings,
    /// The submission and the problem of each cell that is not to be graded.
    left_out: HashSet<(&'a str, String)>,
}

/// A submission, and what it holds.
struct HandedIn<'a> {
    submission: &'a Submission,
    contents: Contents,
}

/// One cell of the gradebook.
pub struct Task<'a> {
    pub submission: &'a Submission,
    pub problem: &'a Arc<Problem>,
    pub files: Vec<&'a SubmittedFile>,
    /// Links and the like that are named for the problem.
    pub unopened: Vec<&'a SubmittedFile>,
    /// A sentence for each other file that may have been meant for the problem.
    pub notes: Vec<String>,
    pub belongings: &'a Belongings,
}

impl<'a> Plan<'a> {
    /// With no `problems`, every one that any submission attempts is required.
    pub fn new(
        workspace: &Workspace,
        submissions: &'a [Submission],
        problems: Vec<Arc<Problem>>,
        assignment: Option<&Assignment>,
        jobs: usize,
    ) -> Self {
        let mut handed_in = Vec::new();
        let find_files = |submission: &Submission| Contents::of(submission, workspace);
        in_order(jobs, submissions, find_files, |submission, contents| {
            handed_in.push(HandedIn { submission, contents });
        });

        let belongings = Belongings::of(workspace, submissions);
        let mut plan = Self {
            handed_in,
            belongings,
            required: Vec::new(),
            problems: Vec::new(),
            errors: Vec::new(),
            left_out: HashSet::new(),
        };
        if problems.is_empty() {
            plan.require_attempted(workspace);
        } else {
            plan.required = problems.iter().map(|problem| problem.id.clone()).collect();
            plan.problems = problems;
        }
        plan.required.sort();
        plan.required.dedup();
        plan.problems.sort_by(|a, b| a.id.cmp(&b.id));
        plan.problems.dedup_by(|a, b| a.id == b.id);
        let asked = Asked {
            problems: &plan.problems,
            required: &plan.required,
            languages: assignment.and_then(|assignment| assignment.languages.as_deref()),
            tries_files: assignment.is_some(),
        };
        for handed_in in &mut plan.handed_in {
            handed_in.contents.fit_to(&asked, handed_in.submission, workspace);
        }
        // Any problem may lack a file that cannot be placed, and then its scores would be wrong.
        if !workspace.leftovers.errors.is_empty() {
            plan.errors.extend_from_slice(&workspace.leftovers.errors);
            plan.problems.clear();
        }
        plan
    }

    /// `is_wanted` takes the name of a submission and the id of a problem.
    pub(super) fn keep_cells(&mut self, is_wanted: impl Fn(&str, &str) -> bool) {
        for HandedIn { submission, .. } in &self.handed_in {
            for problem in self.required.iter().filter(|problem| !is_wanted(&submission.name, problem)) {
                self.left_out.insert((&submission.name, problem.clone()));
            }
        }
        let left_out = &self.left_out;
        let has_cell = |name: &str| self.required.iter().any(|problem| !left_out.contains(&(name, problem.clone())));
        self.handed_in.retain(|handed_in| has_cell(&handed_in.submission.name));
    }

    /// How many problems somebody is graded on.
    pub fn problem_count(&self) -> usize {
        let is_graded = |problem: &&String| self.handed_in.iter().any(|it| self.has_cell(&it.submission.name, problem));
        self.required.iter().filter(is_graded).count()
    }

    pub(super) fn has_cell(&self, submission: &str, problem: &str) -> bool {
        !self.left_out.contains(&(submission, problem.into()))
    }

    fn require_attempted(&mut self, workspace: &Workspace) {
        let attempted: BTreeSet<String> = self.files().filter_map(|file| file.problem.clone()).collect();
        for entry in attempted.iter().filter_map(|id| workspace.entry(id)) {
            match entry.load() {
                Ok(problem) => self.problems.push(problem),
                Err(error) => self.errors.push(error.into()),
            }
        }
        self.required.extend(attempted);
    }

    fn files(&self) -> impl Iterator<Item = &SubmittedFile> {
        self.handed_in.iter().flat_map(|handed_in| &handed_in.contents.files)
    }

    pub fn names(&self) -> Vec<String> {
        self.handed_in.iter().map(|handed_in| handed_in.submission.name.clone()).collect()
    }

    pub(super) fn unmatched(&self) -> Vec<String> {
        self.files().filter(|file| file.problem.is_none()).map(|file| file.shown.clone()).collect()
    }

    pub(super) fn passed_over(&self) -> Vec<PassedOver> {
        let mut all = Vec::new();
        for HandedIn { submission, contents } in &self.handed_in {
            for Unjudged { file, .. } in &contents.unjudged {
                all.push(PassedOver { submission: Some(submission.name.clone()), ..file.clone() });
            }
        }
        all
    }

    /// By problem, then by submission.
    pub(super) fn tasks(&self, shard: Option<ShardNumber>) -> Vec<Task<'_>> {
        let mut tasks = Vec::new();
        for problem in &self.problems {
            for handed_in in &self.handed_in {
                if self.has_cell(&handed_in.submission.name, &problem.id) {
                    tasks.push(handed_in.task(problem, &self.belongings));
                }
            }
        }
        match shard {
            Some(shard) => shard.share(tasks, |task| !task.files.is_empty()),
            None => tasks,
        }
    }
}

impl HandedIn<'_> {
    fn task<'a>(&'a self, problem: &'a Arc<Problem>, belongings: &'a Belongings) -> Task<'a> {
        let for_problem = self.contents.files.iter().filter(|file| file.is_for(problem));
        let (files, unopened): (Vec<_>, Vec<_>) = for_problem.partition(|file| file.is_ordinary);
        let mut notes = self.notes_on(&problem.id, files.is_empty());
        if let Some(starter) = files.iter().find(|file| file.is_starter_of(problem)) {
            notes.push(format!("{} is an untouched starter.", starter.shown));
        }
        Task { submission: self.submission, problem, files, unopened, notes, belongings }
    }

    /// A file that tells no problem may be the answer to any that is missing.
    fn notes_on(&self, id: &str, is_missing: bool) -> Vec<String> {
        let for_problem = self.contents.unjudged.iter().filter(|other| other.problem.as_deref() == Some(id));
        let mut notes: Vec<String> = for_problem
            .filter(|other| is_missing || other.bears_on_mark())
            .map(|other| other.file.sentence() + ".")
            .collect();
        if is_missing {
            let mut for_none: Vec<&PassedOver> = self
                .contents
                .unjudged
                .iter()
                .filter(|other| other.problem.is_none())
                .map(|other| &other.file)
                .collect();
            for_none.sort_by_key(|file| !file.may_be_solution);
            let unmatched = self.contents.files.iter().filter(|file| file.problem.is_none());
            notes.extend(unmatched.take(MOST_NOTES).map(|file| format!("{} matches no problem.", file.shown)));
            notes.extend(for_none.iter().take(MOST_NOTES).map(|file| file.sentence() + "."));
        }
        notes.truncate(2 * MOST_NOTES);
        notes
    }
}
