//! Who must solve what, and with which files.

use super::ShardNumber;
use crate::concurrency::in_order;
use crate::workspace::Workspace;
use crate::workspace::submission::{Submission, SubmittedFile};
use judge_model::problem::Problem;
use judge_model::support::JudgeError;
use std::collections::BTreeSet;
use std::sync::Arc;

/// It covers the whole class, whatever the shard, so that shards agree on what is required.
pub struct Plan<'a> {
    handed_in: Vec<HandedIn<'a>>,
    /// Sorted ids, with those of any problems that cannot be loaded.
    pub required: Vec<String>,
    pub problems: Vec<Arc<Problem>>,
    /// Why those cannot be loaded.
    pub errors: Vec<JudgeError>,
}

/// A submission, and the source files in it.
struct HandedIn<'a> {
    submission: &'a Submission,
    files: Vec<SubmittedFile>,
}

/// One cell of the gradebook.
pub struct Task<'a> {
    pub submission: &'a Submission,
    pub problem: &'a Arc<Problem>,
    pub files: Vec<&'a SubmittedFile>,
    /// Links and the like that are named for the problem.
    pub unopened: Vec<&'a SubmittedFile>,
}

impl<'a> Plan<'a> {
    /// With no `assignment`, every problem that any submission attempts is required.
    pub fn new(
        workspace: &Workspace,
        submissions: &'a [Submission],
        assignment: Vec<Arc<Problem>>,
        jobs: usize,
    ) -> Self {
        let mut handed_in = Vec::new();
        let find_files = |submission: &Submission| submission.files(workspace);
        in_order(jobs, submissions, find_files, |submission, files| handed_in.push(HandedIn { submission, files }));

        let mut plan = Self { handed_in, required: Vec::new(), problems: Vec::new(), errors: Vec::new() };
        if assignment.is_empty() {
            plan.require_attempted(workspace);
        } else {
            plan.required = assignment.iter().map(|problem| problem.id.clone()).collect();
            plan.problems = assignment;
        }
        plan.required.sort();
        plan.required.dedup();
        plan.problems.sort_by(|a, b| a.id.cmp(&b.id));
        plan.problems.dedup_by(|a, b| a.id == b.id);
        for handed_in in &mut plan.handed_in {
            handed_in.match_by_assignment(&plan.problems);
        }
        plan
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
        self.handed_in.iter().flat_map(|handed_in| &handed_in.files)
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.handed_in.iter().map(|handed_in| handed_in.submission.name.clone()).collect()
    }

    pub(super) fn unmatched(&self) -> Vec<String> {
        self.files().filter(|file| file.problem.is_none()).map(SubmittedFile::shown).collect()
    }

    /// By problem, then by submission.
    pub(super) fn tasks(&self, shard: Option<ShardNumber>) -> Vec<Task<'_>> {
        let mut tasks = Vec::new();
        for problem in &self.problems {
            for handed_in in &self.handed_in {
                tasks.push(handed_in.task(problem));
            }
        }
        match shard {
            Some(shard) => shard.share(tasks, |task| !task.files.is_empty()),
            None => tasks,
        }
    }
}

impl HandedIn<'_> {
    fn task<'a>(&'a self, problem: &'a Arc<Problem>) -> Task<'a> {
        let for_problem = self.files.iter().filter(|file| file.problem.as_ref() == Some(&problem.id));
        let (files, unopened) = for_problem.partition(|file| file.is_ordinary);
        Task { submission: self.submission, problem, files, unopened }
    }

    /// Several problems may share a function's name where only one of them is assigned. A file that
    /// matches nothing else is then taken for that one, unless another file already answers it.
    fn match_by_assignment(&mut self, assigned: &[Arc<Problem>]) {
        let answered: BTreeSet<String> = self.files.iter().filter_map(|file| file.problem.clone()).collect();
        for file in self.files.iter_mut().filter(|file| file.problem.is_none()) {
            let fitting: Vec<_> = assigned.iter().filter(|problem| file.defines(problem.signature.entry())).collect();
            if let [only] = fitting[..]
                && !answered.contains(&only.id)
            {
                file.problem = Some(only.id.clone());
            }
        }
    }
}
