//! A way to call off work that runs on another thread.

use anyhow::{Result, ensure};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Clones share one flag. Every loop that waits for a child process checks it, and kills the child when it is set.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    /// Of the work that this is a part of.
    whole: Option<Arc<Cancel>>,
}

impl Cancel {
    /// For a part of this work, which can also be called off by itself.
    pub fn branch(&self) -> Self {
        Self { flag: Arc::default(), whole: Some(Arc::new(self.clone())) }
    }

    pub fn cancel(&self) {
        self.flag.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Relaxed) || self.whole.as_ref().is_some_and(|whole| whole.is_cancelled())
    }

    /// An error once the work is cancelled.
    pub fn check(&self) -> Result<()> {
        ensure!(!self.is_cancelled(), "the work was cancelled");
        Ok(())
    }
}
