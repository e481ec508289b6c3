//! Compiles, caches and diagnoses. Every language builds its workers through `build`.

use super::BuildInputs;
use crate::cache::Key;
use crate::language::{Built, CompileError, Tools};
use crate::process::{Program, ToolFailure};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use std::path::Path;

/// The steps of one build that depend on the language, in the order that they are taken.
///
/// An outer `Err` is the machine's fault. Only a `CompileError` is the solution's.
pub trait BuildJob {
    /// What the compiler needs from other cache entries, such as a precompiled runtime.
    type Libraries;

    fn inputs(&self) -> BuildInputs;

    /// Runs only if the worker is not cached. `compile` holds a lock on the cache, and so cannot fetch these itself.
    fn libraries(&self) -> Result<Self::Libraries>;

    /// Runs the compiler in `folder`, which already holds the input files.
    fn compile(&self, folder: &Path, libraries: &Self::Libraries) -> Result<Result<(), ToolFailure>>;

    /// Turns the output of a compiler that refused the file into an error for its author.
    fn diagnose(&self, folder: &Path, libraries: &Self::Libraries, output: String) -> Result<CompileError>;

    /// Whether a file that compiled defines the entry. A compiler that also builds the driver has checked that.
    fn check_entry(&self) -> Result<(), CompileError> {
        Ok(())
    }

    /// How to start the worker that was built in `folder`.
    fn worker(&self, folder: &Path) -> Program;
}

/// Finds the job's worker in the cache, or builds it. A failed build is never cached.
pub fn build(tools: &Tools, source: &Source, job: &impl BuildJob) -> Result<Built> {
    let inputs = job.inputs();
    let key = inputs.key();
    if let Some(folder) = tools.cache.find(&key) {
        return Ok(Built::Ready(job.worker(&folder)));
    }

    let libraries = job.libraries()?;
    let entry = tools.cache.entry(&key, |folder| {
        let mut may_try_again = true;
        loop {
            inputs.write_files(&tools.cache, folder)?;
            let error = match job.compile(folder, &libraries)? {
                Ok(()) => return Ok(job.check_entry()),
                Err(ToolFailure::Stopped(reason)) => return Ok(Err(CompileError::over_limit(source, &reason))),
                Err(ToolFailure::Refused(output)) => job.diagnose(folder, &libraries, output)?,
            };
            // A compiler that crashed may not do so again.
            if !error.may_be_machines || !may_try_again {
                return Ok(Err(error));
            }
            may_try_again = false;
        }
    })?;
    match entry {
        Ok(folder) => Ok(Built::Ready(job.worker(&folder))),
        Err(error) => Ok(Built::Failed(error)),
    }
}

/// For a compiled language: a file that builds alone is judged alone, so that no neighbour can change its verdict.
/// `build` is given the source without its neighbours, and then, if that fails, with them.
pub fn build_alone_first(
    tools: &Tools,
    signature: &Signature,
    source: &Source,
    build: impl Fn(&Source) -> Result<Built>,
) -> Result<Built> {
    if source.neighbours.is_empty() {
        return build(source);
    }
    let reason = format!("needs its neighbours {signature:?} {}", source.text);
    build_or_else(tools, &reason, || build(&source.without_neighbours()), || build(source))
}

/// Tries `second` if `first` does not compile. `reason` must hold all that the failure of `first` depends on.
pub fn build_or_else(
    tools: &Tools,
    reason: &str,
    first: impl FnOnce() -> Result<Built>,
    second: impl FnOnce() -> Result<Built>,
) -> Result<Built> {
    // A failed build is never cached, so this note saves trying it again for each run.
    let note = Key::of_computed(&[reason.as_bytes()]);
    if tools.cache.text(&note).is_some() {
        return second();
    }
    let error = match first()? {
        Built::Failed(error) => error,
        built => return Ok(built),
    };
    let built = second()?;
    if matches!(built, Built::Ready(_)) && !error.may_be_machines {
        tools.cache.keep_text(&note, "");
    }
    Ok(built)
}

/// For a file whose neighbours may change what it means although it builds without them, as a `Stack` of its own does.
/// It is still judged alone if only that builds.
pub fn build_together_first(source: &Source, build: impl Fn(&Source) -> Result<Built>) -> Result<Built> {
    let together = build(source)?;
    if matches!(together, Built::Failed(_))
        && !source.neighbours.is_empty()
        && let alone @ Built::Ready(_) = build(&source.without_neighbours())?
    {
        return Ok(alone);
    }
    Ok(together)
}
