//! Settles which files of a submission count for each problem, once it is known what is asked.

use super::{Chance, Contents, SubmittedFile, Unjudged};
use crate::language::{Language, language_of};
use crate::workspace::submission::Submission;
use crate::workspace::{PassedOver, Workspace};
use judge_model::problem::{Problem, name_key};
use std::collections::HashSet;
use std::sync::Arc;

/// One zip of a thousand slow solutions must not hold up a class.
const MOST_TRIED: usize = 10;

pub struct Asked<'a> {
    pub problems: &'a [Arc<Problem>],
    /// Their ids, and those of the problems that cannot be loaded.
    pub required: &'a [String],
    /// None if all are allowed.
    pub languages: Option<&'a [&'static dyn Language]>,
    /// Whether a file that fails a problem's examples will not count. A file that may be its solution is then tried.
    pub tries_files: bool,
}

impl Contents {
    pub fn fit_to(&mut self, asked: &Asked, submission: &Submission, workspace: &Workspace) {
        if let Some(allowed) = asked.languages {
            self.set_other_languages_aside(allowed, asked.problems);
        }
        let answered = self.answered();
        for file in self.files.iter_mut().filter(|file| file.problem.is_none()) {
            file.problem = file.only_fit_among(asked.problems).filter(|id| !answered.contains(id));
        }
        self.correct_guesses(asked);
        self.set_helpers_aside(workspace);
        self.take_support_files_that_answer(asked.problems);
        for problem in asked.problems {
            let found = self.other_files_that_answer(problem, asked.problems, workspace);
            // A function of that name may be another solution's helper, so such a file displaces no work.
            let has_own_work = self.files.iter().any(|file| file.is_for(problem) && file.has_work_on(problem));
            if has_own_work {
                self.set_all_but_solutions_aside(problem);
                self.files.extend(found.into_iter().filter(|file| asked.tries_files && !file.is_named_as_demo));
            } else {
                self.files.extend(found);
                self.set_all_but_solutions_aside(problem);
            }
            if asked.tries_files {
                self.set_surplus_aside(problem);
            }
        }
        self.account_for_the_rest(asked.required);
        self.weigh_unjudged(asked.required);
        for Unjudged { file, .. } in &mut self.unjudged {
            file.path = submission.shown(&file.path);
        }
    }

    /// A file that was guessed to be for a problem which is not required goes to a rival that is, and has no file.
    fn correct_guesses(&mut self, asked: &Asked) {
        let answered = self.answered();
        for file in &mut self.files {
            let is_required = file.problem.as_ref().is_some_and(|id| asked.required.contains(id));
            if !is_required
                && let Some(id) = file.only_fit_among(asked.problems)
                && file.rivals.contains(&id)
                && !answered.contains(&id)
            {
                file.problem = Some(id);
            }
        }
    }

    fn set_other_languages_aside(&mut self, allowed: &[&dyn Language], problems: &[Arc<Problem>]) {
        let names: Vec<&str> = allowed.iter().map(|language| language.name()).collect();
        let is_refused =
            |file: &mut SubmittedFile| language_of(&file.path).is_some_and(|it| !names.contains(&it.name()));
        let mut refused: Vec<SubmittedFile> = self.files.extract_if(.., is_refused).collect();
        refused.extend(self.support_files.extract_if(.., is_refused));
        for file in refused {
            let reason = format!("its language is not allowed; the assignment takes {}", names.join(", "));
            let problem = file.problem.clone().or_else(|| file.only_fit_among(problems));
            self.pass_over(PassedOver::new(&file.path, reason), problem, Chance::Good);
        }
    }

    fn take_support_files_that_answer(&mut self, problems: &[Arc<Problem>]) {
        let answered = self.answered();
        for file in &mut self.support_files {
            file.problem = file.only_fit_among(problems).filter(|id| !answered.contains(id));
        }
        self.files.extend(self.support_files.extract_if(.., |file| file.problem.is_some()));
    }

    /// One file may answer several problems. It stands among the files once for each.
    fn other_files_that_answer(
        &self,
        problem: &Problem,
        problems: &[Arc<Problem>],
        workspace: &Workspace,
    ) -> Vec<SubmittedFile> {
        // Where two problems have one function, only a file's name can tell which it is for.
        let function = name_key(problem.signature.entry());
        let has_same_function = |id: &String| workspace.entry(id).is_some_and(|entry| entry.function_key == function);
        if problems.iter().filter(|other| has_same_function(&other.id)).count() > 1 {
            return Vec::new();
        }
        let is_missing = !self.files.iter().chain(&self.support_files).any(|file| file.has_work_on(problem));
        let mut found: Vec<SubmittedFile> = Vec::new();
        let mut seen: HashSet<_> = self.files.iter().filter(|file| file.is_for(problem)).map(|it| &it.path).collect();
        for file in self.files.iter().chain(&self.support_files) {
            let is_free = !file.problem.as_ref().is_some_and(has_same_function) && !self.helpers.contains(&file.key());
            let has_work = file.has_work_on(problem) || (is_missing && file.includes_work_on(problem));
            if is_free && has_work && seen.insert(&file.path) {
                let mut copy = file.clone();
                copy.problem = Some(problem.id.clone());
                found.push(copy);
            }
        }
        found
    }

    /// Each rule sets files aside only if it leaves some.
    fn set_all_but_solutions_aside(&mut self, problem: &Problem) {
        let is_for_problem = |file: &mut SubmittedFile| file.is_for(problem) && file.is_ordinary;
        let mut files: Vec<SubmittedFile> = self.files.extract_if(.., is_for_problem).collect();

        self.set_aside(&mut files, |file| file.is_starter_of(problem), "it is an untouched starter", Chance::None);
        let is_mere_demo = |file: &SubmittedFile| file.is_named_as_demo && !file.defines(problem);
        self.set_aside(&mut files, is_mere_demo, "it is a demo or a test", Chance::None);
        if files.iter().any(|file| !file.is_named_as_demo && file.defines(problem)) {
            let reason = "it is named as a demo or a test, and another file is the solution";
            self.set_aside(&mut files, |file| file.is_named_as_demo, reason, Chance::Displaced);
        }

        // A resubmission counts even if it has lost its function.
        let lacks_function = format!("it does not define {}, and another file does", problem.signature.entry());
        if files.iter().any(|file| file.attempt.is_resubmission) {
            let is_no_attempt = |file: &SubmittedFile| !file.defines(problem) && !file.attempt.is_resubmission;
            self.set_aside(&mut files, is_no_attempt, "a resubmission counts instead", Chance::Displaced);
            let latest = files.iter().map(|file| file.attempt.order).max().unwrap_or(0);
            let is_earlier = |file: &SubmittedFile| file.attempt.order < latest;
            self.set_aside(&mut files, is_earlier, "a later upload counts instead", Chance::Displaced);
        }
        self.set_aside(&mut files, |file| !file.defines(problem), &lacks_function, Chance::None);
        self.files.extend(files);
    }

    fn set_surplus_aside(&mut self, problem: &Problem) {
        let mut files: Vec<SubmittedFile> = self.files.extract_if(.., |file| file.is_for(problem)).collect();
        for file in files.split_off(MOST_TRIED.min(files.len())) {
            let reason = format!("only {MOST_TRIED} files are judged for one problem");
            self.pass_over(PassedOver::new(&file.path, reason), file.problem, Chance::Displaced);
        }
        self.files.extend(files);
    }

    fn set_aside(
        &mut self,
        files: &mut Vec<SubmittedFile>,
        applies: impl Fn(&SubmittedFile) -> bool,
        reason: &str,
        chance: Chance,
    ) {
        if files.iter().all(&applies) {
            return;
        }
        for file in files.extract_if(.., |file| applies(file)) {
            self.pass_over(PassedOver::new(&file.path, reason), file.problem, chance);
        }
    }

    fn account_for_the_rest(&mut self, required: &[String]) {
        // A solution that was found only now has helpers too.
        self.helpers
            .extend(self.files.iter().filter(|file| file.problem.is_some()).flat_map(|file| file.neighbours.clone()));
        let is_required = |file: &SubmittedFile| file.problem.as_ref().is_some_and(|id| required.contains(id));
        let mut placed: HashSet<String> = self.unjudged.iter().map(|other| other.file.path.clone()).collect();
        placed.extend(self.files.iter().filter(|file| is_required(file)).map(SubmittedFile::key));
        self.files.retain(|file| is_required(file) || !placed.contains(&file.key()));
        self.files.retain(|file| file.problem.is_some() || !self.helpers.contains(&file.key()));

        for file in std::mem::take(&mut self.support_files).iter().filter(|file| !placed.contains(&file.key())) {
            let reason = "its name is that of a file which only serves its project, and no problem needs it";
            self.pass_over(PassedOver::new(&file.path, reason), None, Chance::None);
        }
        for file in &self.files {
            if let Some(id) = file.problem.as_ref().filter(|id| !required.contains(id)) {
                let file = PassedOver::new(&file.path, format!("it is for {id}, which is not required"));
                self.unjudged.push(Unjudged { file, problem: Some(id.clone()), chance: Chance::None });
            }
        }
        self.unjudged.retain(|other| !self.helpers.contains(&other.file.path));
    }

    fn answered(&self) -> HashSet<String> {
        self.files.iter().filter_map(|file| file.problem.clone()).collect()
    }

    fn weigh_unjudged(&mut self, required: &[String]) {
        let answered = self.answered();
        let missing: Vec<&String> = required.iter().filter(|id| !answered.contains(*id)).collect();
        self.unjudged.retain_mut(|Unjudged { file, problem, chance }| {
            let may_fill_a_gap = match problem {
                Some(id) => missing.contains(&&*id),
                None => !missing.is_empty() || answered.is_empty(),
            };
            file.may_be_solution = match chance {
                Chance::Certain => true,
                Chance::Good => may_fill_a_gap || problem.is_some(),
                Chance::Fair => may_fill_a_gap,
                Chance::Remote | Chance::Displaced | Chance::None => false,
            };
            may_fill_a_gap || *chance != Chance::Remote
        });
    }
}
