//! Who must solve what, with which files, and which shard judges it.

use crate::concurrency::in_order;
use crate::workspace::Workspace;
use crate::workspace::submission::{Submission, SubmittedFile};
use judge_model::problem::Problem;
use judge_model::support::JudgeError;
use std::collections::BTreeSet;
use std::str::FromStr;
use std::sync::Arc;

/// One of `count` shards, from 1.
#[derive(Clone, Copy)]
pub struct ShardNumber {
    pub index: u16,
    pub count: u16,
}

impl FromStr for ShardNumber {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(index, count): (&str, &str)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? });
        let shard = text.split_once('/').and_then(read).filter(|shard| (1..=shard.count).contains(&shard.index));
        shard.ok_or("write it as I/N with I from 1 to N, such as 2/3")
    }
}

/// It covers the whole class, whatever the shard, so that shards agree on what is required.
pub struct Plan<'a> {
    handed_in: Vec<(&'a Submission, Vec<SubmittedFile>)>,
    /// Sorted ids, with those of any problems that cannot be loaded.
    pub required: Vec<String>,
    pub problems: Vec<Arc<Problem>>,
    /// Why those cannot be loaded.
    pub errors: Vec<JudgeError>,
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
        let examine = |submission: &Submission| submission.files(workspace);
        in_order(jobs, submissions, examine, |submission, files| handed_in.push((submission, files)));
        let mut required: BTreeSet<String> = assignment.iter().map(|problem| problem.id.clone()).collect();
        let (mut problems, mut errors) = (assignment, Vec::new());
        if problems.is_empty() {
            required.extend(handed_in.iter().flat_map(|(_, files)| files).filter_map(|file| file.problem.clone()));
            for entry in required.iter().filter_map(|id| workspace.entry(id)) {
                entry.load().map(|problem| problems.push(problem)).unwrap_or_else(|error| errors.push(error.into()));
            }
        }
        problems.sort_by(|a, b| a.id.cmp(&b.id));
        problems.dedup_by(|a, b| a.id == b.id);
        handed_in.iter_mut().for_each(|(_, files)| match_by_assignment(files, &problems));
        Self { handed_in, required: Vec::from_iter(required), problems, errors }
    }

    pub fn names(&self) -> Vec<String> {
        self.handed_in.iter().map(|(submission, _)| submission.name.clone()).collect()
    }

    pub fn unmatched(&self) -> Vec<String> {
        let files = self.handed_in.iter().flat_map(|(_, files)| files);
        files.filter(|file| file.problem.is_none()).map(SubmittedFile::shown).collect()
    }

    /// By problem, then by submission.
    pub(super) fn tasks(&self, shard: Option<ShardNumber>) -> Vec<Task<'_>> {
        let mut tasks = Vec::new();
        for problem in &self.problems {
            tasks.extend(self.handed_in.iter().map(|(submission, files)| {
                let own = files.iter().filter(|file| file.problem.as_ref() == Some(&problem.id));
                let (files, unopened) = own.partition(|file| file.is_ordinary);
                Task { submission, problem, files, unopened }
            }));
        }
        if let Some(ShardNumber { index, count }) = shard {
            // Dealt like cards: first what takes work, and then the absent solutions, which take none.
            let mut turns = [0, tasks.iter().filter(|task| !task.files.is_empty()).count()];
            tasks.retain(|task| {
                let turn = &mut turns[usize::from(task.files.is_empty())];
                *turn += 1;
                (*turn - 1) % usize::from(count) == usize::from(index - 1)
            });
        }
        tasks
    }

    /// Covers all that the dealing depends on.
    pub(super) fn digest_of_files(&self) -> String {
        super::digest(self.tasks(None).iter().map(|task| task.files.len().to_string()))
    }
}

/// Several problems may share an entry's name where only one of them is assigned. A file that
/// matches nothing else is then taken for that one, unless another file already answers it.
fn match_by_assignment(files: &mut [SubmittedFile], problems: &[Arc<Problem>]) {
    let answered: BTreeSet<String> = files.iter().filter_map(|file| file.problem.clone()).collect();
    for file in files.iter_mut().filter(|file| file.problem.is_none()) {
        let mut fitting = problems.iter().filter(|problem| file.defines(problem.signature.entry()));
        let only = fitting.next().filter(|problem| fitting.next().is_none() && !answered.contains(&problem.id));
        file.problem = only.map(|problem| problem.id.clone());
    }
}
