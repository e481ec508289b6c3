//! Finds the solutions that a request is about, and tells what went wrong on the way.

use super::{Event, Operation, Targets};
use crate::process::Sandbox;
use crate::workspace::{Detail, Selection, Solution, strict_errors};
use std::path::Path;

impl Operation<'_> {
    pub(super) fn select(&self, targets: &Targets) -> Vec<Solution> {
        let selection = match self.workspace.select(&targets.names, targets.problem.as_deref(), targets.reference) {
            Ok(selection) => selection,
            Err(error) => Selection { errors: vec![error.into()], ..Selection::default() },
        };
        let Selection { solutions, unmatched, mut passed_over, mut errors } = selection;
        self.warn_if_unconfined(&solutions);
        errors.extend_from_slice(&self.workspace.leftovers.errors);
        for broken in self.workspace.broken_files() {
            let is_an_error_already = errors.iter().any(|error| error.message.contains(&broken.message));
            if is_an_error_already {
                continue;
            }
            if targets.strict {
                errors.push(broken);
            } else {
                self.send(Event::Warning { message: broken.message });
            }
        }
        if targets.strict {
            errors.extend(strict_errors(&unmatched, &passed_over));
        }
        for error in errors {
            self.send_error(error);
        }
        let detail = if targets.names.is_empty() { Detail::WithSources } else { Detail::Surprises };
        passed_over.extend(self.workspace.unused_files(detail));
        self.send(Event::Selected { solutions: solutions.len(), unmatched, passed_over });
        solutions
    }

    fn warn_if_unconfined(&self, solutions: &[Solution]) {
        let Sandbox::Unavailable(why) = &self.judge.tools.sandbox else { return };
        // Outside Linux nothing can be done about it, so a learner is not told at each run of their own code.
        if !cfg!(target_os = "linux") && solutions.iter().all(|solution| self.is_own_or_bundled(solution)) {
            return;
        }
        self.send(Event::Warning { message: format!("solutions run without the sandbox: {why}") });
    }

    fn is_own_or_bundled(&self, solution: &Solution) -> bool {
        if self.workspace.catalogue.ships(&solution.source) {
            return true;
        }
        let Some(root) = &self.workspace.root else { return false };
        Path::new(&solution.source.path).canonicalize().is_ok_and(|path| path.starts_with(root.join("solutions")))
    }
}
