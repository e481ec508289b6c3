//! Work that several threads need, and that is done once.

use super::Trouble;
use anyhow::Result;
use once_cell::sync::OnceCell;
use std::sync::{Arc, Mutex};

/// Work that is done at most once, whether it succeeds or fails.
pub struct Once<T>(OnceCell<Result<T, Trouble>>);

impl<T> Once<T> {
    pub const fn new() -> Self {
        Self(OnceCell::new())
    }

    pub fn get(&self, work: impl FnOnce() -> Result<T>) -> Result<&T> {
        let done = self.0.get_or_init(|| work().map_err(Trouble::from));
        done.as_ref().map_err(|trouble| trouble.clone().into())
    }
}

impl<T> Default for Once<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// One task's claim on shared work. The result is dropped when the last claim has been taken and let go.
pub struct Claim<T>(Mutex<Arc<Once<T>>>);

impl<T> Claim<T> {
    pub fn on(work: &Arc<Once<T>>) -> Self {
        Self(Mutex::new(work.clone()))
    }

    pub fn take(&self) -> Arc<Once<T>> {
        self.0.lock().map(|mut held| std::mem::take(&mut *held)).unwrap_or_default()
    }
}
