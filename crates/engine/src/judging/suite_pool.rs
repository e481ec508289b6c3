//! Shares each problem's suite among the tasks that judge on it.

use super::Suite;
use crate::concurrency::Once;
use anyhow::Result;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

/// The first task to need a suite makes it, and the last lets it go, because a whole catalogue's would fill the memory.
pub struct SuitePool<S = Suite>(Mutex<HashMap<String, Slot<S>>>);

struct Slot<S> {
    suite: Arc<Once<Arc<S>>>,
    tasks_left: usize,
}

impl<S> Default for Slot<S> {
    fn default() -> Self {
        Self { suite: Arc::new(Once::new()), tasks_left: 0 }
    }
}

impl<S> SuitePool<S> {
    /// Takes the id of each task's problem.
    pub fn for_tasks<'a>(problem_ids: impl IntoIterator<Item = &'a str>) -> Self {
        let mut slots: HashMap<String, Slot<S>> = HashMap::new();
        for id in problem_ids {
            slots.entry(id.into()).or_default().tasks_left += 1;
        }
        Self(Mutex::new(slots))
    }

    /// Each task calls this once.
    pub fn take(&self, problem_id: &str, make: impl FnOnce() -> Result<S>) -> Result<Arc<S>> {
        // The pool is not locked meanwhile, so the suites of other problems are made at the same time.
        let shared = self.count_out(problem_id);
        let suite = shared.get(|| make().map(Arc::new))?;
        Ok(suite.clone())
    }

    /// Notes that one task fewer needs this problem's suite.
    fn count_out(&self, problem_id: &str) -> Arc<Once<Arc<S>>> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = slots.entry(problem_id.into()).or_default();
        let suite = slot.suite.clone();
        slot.tasks_left = slot.tasks_left.saturating_sub(1);
        if slot.tasks_left == 0 {
            slots.remove(problem_id);
        }
        suite
    }
}
