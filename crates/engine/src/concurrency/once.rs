//! Work that several threads need, and that is done once.

use anyhow::Result;
use judge_model::support::JudgeError;
use std::sync::OnceLock;

/// Keeps a failure as well as a result, so it belongs to one operation and never in a static.
pub struct Once<T>(OnceLock<Result<T, JudgeError>>);

impl<T> Once<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub fn get(&self, work: impl FnOnce() -> Result<T>) -> Result<&T> {
        match self.0.get_or_init(|| work().map_err(JudgeError::from)) {
            Ok(value) => Ok(value),
            Err(error) => Err(error.clone().into()),
        }
    }
}

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self::new()
    }
}
