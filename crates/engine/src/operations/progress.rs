//! Reads the progress that follows from the history.

use super::{Event, Operation};
use crate::history::{self, History, Progress};
use anyhow::Result;

impl Operation<'_> {
    pub(super) fn progress(&self) -> Result<()> {
        let history = match &self.workspace.root {
            Some(root) => History::read(root)?,
            None => History::default(),
        };
        for warning in &history.warnings {
            self.send(Event::Warning { message: warning.clone() });
        }
        self.send(Event::Progress(Progress::new(&self.workspace, &history, history::now())));
        Ok(())
    }
}
