//! A way to call off work that runs on another thread.

use anyhow::{Result, ensure};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Clones share one flag. Every loop that waits for a child process checks it, and kills the child when it is set.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// An error once the work is cancelled.
    pub fn check(&self) -> Result<()> {
        ensure!(!self.is_cancelled(), "the work was cancelled");
        Ok(())
    }
}
