//! Begins a mock interview, and sums it up. In between, its attempts are ordinary submissions.

use super::{BeginMock, Event, Operation};
use crate::history::{Complexity, Filter, History, Mock, MockProblem, Mocks, Progress, Submission, now};
use crate::judging::Verdict;
use crate::workspace::Solution;
use crate::workspace::starter::remove_untouched;
use anyhow::{Context, Result, ensure};
use judge_model::problem::{Neighbour, Problem, Source};
use judge_model::support::files;
use judge_model::support::text::counted;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Arc;

const MOST_MINUTES: u64 = 1440;
const MOST_PROBLEMS: usize = 20;

impl Operation<'_> {
    pub(super) fn begin_mock(&self, request: &BeginMock) -> Result<()> {
        let BeginMock { minutes, count, .. } = *request;
        ensure!((1..=MOST_MINUTES).contains(&minutes), "a mock interview takes from 1 to {MOST_MINUTES} minutes");
        ensure!((1..=MOST_PROBLEMS).contains(&count), "a mock interview has from 1 to {MOST_PROBLEMS} problems");
        let root = self.workspace.required_root()?;
        let mocks = Mocks::read(root)?;
        ensure!(mocks.current.is_none(), "a mock interview is under way; end it before you begin another");

        let problems = self.draw_problems(request, root)?;
        if problems.len() < count {
            let found = counted(problems.len(), "such problem");
            self.send(Event::Note { message: format!("you have only {found} left to solve") });
        }
        let number = mocks.ended.last().map_or(1, |last| last.number.saturating_add(1));
        let mock = Mock { number, started: now(), minutes, ended: None, problems };
        mock.record(root)?;
        self.send(Event::Mock(mock));
        Ok(())
    }

    /// The easiest comes first, as in an interview.
    fn draw_problems(&self, request: &BeginMock, root: &Path) -> Result<Vec<MockProblem>> {
        let mut standings = Progress::new(&self.workspace, &History::read(root)?, now()).standings;
        Filter { list: request.list.clone(), difficulty: request.difficulty, ..Filter::default() }
            .apply(&mut standings)?;
        standings.retain(|standing| !standing.status.is_solved());
        ensure!(!standings.is_empty(), "no such problem is left to solve; choose another list or difficulty");

        let random = RandomState::new();
        standings.sort_by_cached_key(|standing| random.hash_one(&standing.problem.id));
        standings.truncate(request.count);
        standings.sort_by_key(|standing| standing.problem.difficulty);
        let mut problems = Vec::new();
        for standing in standings {
            // A broken problem file is better met before the clock runs.
            let problem = self.workspace.problem(&standing.problem.id)?;
            problems.push(MockProblem {
                problem: problem.id.clone(),
                title: problem.title.clone(),
                ..Default::default()
            });
        }
        Ok(problems)
    }

    /// If another face has ended it already, this tells how it ended there.
    pub(super) fn end_mock(&self, number: usize) -> Result<()> {
        let root = self.workspace.required_root()?;
        let Mocks { current, ended, .. } = Mocks::read(root)?;
        let Some(mut mock) = current.filter(|mock| mock.number == number) else {
            let summed_up = ended.into_iter().find(|mock| mock.number == number);
            self.send(Event::Mock(summed_up.with_context(|| format!("there is no mock interview {number}"))?));
            return Ok(());
        };
        mock.ended = Some(end_of(&mock));
        let history = History::read(root)?;
        for index in 0..mock.problems.len() {
            // The summary outlives a problem's file.
            let Ok(problem) = self.workspace.problem(&mock.problems[index].problem) else { continue };
            let attempts = mock.attempts(&problem.id, &history);
            if let Some(accepted) = attempts.iter().rfind(|attempt| attempt.verdict == Verdict::Accepted) {
                // A complexity that cannot be measured is no reason to lose the summary.
                mock.problems[index].measured = self.complexity_of(&problem, accepted).unwrap_or_default();
            }
            mock.problems[index].goal = Complexity { time: problem.goal.time, space: problem.goal.space };
            // A problem that was only looked at is not started.
            remove_untouched(root, &problem, &mock.file_stem());
        }
        self.check_not_cancelled()?;
        mock.record(root)?;
        self.send(Event::Mock(mock));
        Ok(())
    }

    /// It measures the text that was submitted, because the file may have changed since.
    fn complexity_of(&self, problem: &Arc<Problem>, submission: &Submission) -> Result<Complexity> {
        let mut source = Source::new(submission.solution.clone(), submission.source.clone());
        for (name, text) in submission.neighbours.clone() {
            ensure!(files::only_descends(&name), "the history names a neighbour outside the solution's folder");
            source.neighbours.push(Neighbour { name, text });
        }
        let (profile, _) = self.judge.growth(&Solution::new(problem, source)?, false)?;
        Ok(Complexity { time: profile.time.class, space: profile.space.class })
    }

    pub(super) fn is_in_mock(&self, problem: &Problem) -> bool {
        let running = self.workspace.root.as_deref().and_then(Mock::running);
        running.is_some_and(|mock| mock.has(&problem.id))
    }
}

/// The clock stops at the deadline, or when the last problem is solved.
fn end_of(mock: &Mock) -> u64 {
    let solved_after: Option<Vec<u64>> = mock.problems.iter().map(|entry| entry.solved_after).collect();
    match solved_after.and_then(|all| all.into_iter().max()) {
        Some(seconds) => mock.started + seconds,
        None => now().min(mock.deadline()),
    }
}
