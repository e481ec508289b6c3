//! Finds the solutions that a request is about, and tells what went wrong on the way.

use super::{Event, Operation, Targets};
use crate::process::Sandbox;
use crate::workspace::{Selection, Solution};
use anyhow::anyhow;

impl Operation<'_> {
    pub(super) fn select(&self, targets: &Targets) -> Vec<Solution> {
        if let Sandbox::Unavailable(why) = &self.judge.tools.sandbox {
            self.send(Event::Warning { message: format!("solutions run without the sandbox: {why}") });
        }
        let selection = match self.workspace.select(&targets.names, targets.problem.as_deref(), targets.reference) {
            Ok(selection) => selection,
            Err(error) => Selection { errors: vec![error.into()], ..Selection::default() },
        };
        for broken in self.workspace.broken_files() {
            let is_an_error_too = selection.errors.iter().any(|error| error.message.contains(&broken.message));
            if !is_an_error_too {
                self.send(Event::Warning { message: broken.message });
            }
        }
        for error in selection.errors {
            self.send_error(error);
        }
        if targets.strict {
            for path in &selection.unmatched {
                self.send_error(anyhow!("{path} matches no problem; rename it, or leave out --strict"));
            }
        }
        self.send(Event::Selected { solutions: selection.solutions.len(), unmatched: selection.unmatched });
        selection.solutions
    }
}
