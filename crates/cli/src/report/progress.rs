//! The text of a progress bar.

use std::time::Duration;

const BAR_CELLS: usize = 24;

#[derive(Clone)]
pub struct WorkDone {
    pub verb: &'static str,
    pub done: usize,
    pub total: usize,
    /// About the step that is under way.
    pub detail: Option<String>,
}

impl WorkDone {
    /// As in `[######------------------] judged 2 of 8, 3 s`. A line that wrapped could not be erased, so it is cut.
    pub fn line(&self, elapsed: Duration, width: usize) -> String {
        let Self { verb, done, total, detail } = self;
        let bar = "#".repeat(BAR_CELLS * done / total.max(&1));
        let mut line = format!("[{bar:-<BAR_CELLS$}] {verb} {done} of {total}, {} s", elapsed.as_secs());
        if let Some(detail) = detail {
            line += &format!(", {detail}");
        }
        line.chars().take(width.saturating_sub(1)).collect()
    }
}
