//! The judge as a child process. Its workers and compilers die with it.

use crate::commands::context::Globals;
use crate::process::tie_to_parent;
use crate::support::unable;
use anyhow::Result;
use clap::ValueEnum;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{self, Command, ExitStatus, Stdio};

/// How to start this judge again, with the same global options.
pub struct Launcher {
    program: PathBuf,
    options: Vec<OsString>,
}

/// It is killed when this is dropped.
pub struct Child(process::Child);

impl Launcher {
    pub fn new(Globals { workspace, jobs, time_scale, no_sandbox, color }: &Globals) -> Result<Self> {
        let program =
            std::env::current_exe().map_err(|error| unable(format!("cannot find the judge's own file: {error}")))?;
        let mut options: Vec<OsString> = vec![format!("--time-scale={time_scale}").into()];
        options.extend(color.to_possible_value().map(|color| format!("--color={}", color.get_name()).into()));
        options.extend(jobs.map(|jobs| format!("--jobs={jobs}").into()));
        options.extend(no_sandbox.then(|| "--no-sandbox".into()));
        if let Some(folder) = workspace {
            options.extend(["-C".into(), std::path::absolute(folder)?.into()]);
        }
        Ok(Self { program, options })
    }

    /// The paths are absolute, so none can be taken for an option.
    pub fn start(&self, action: &str, files: &[PathBuf], problem: Option<&str>) -> Result<Child> {
        let mut command = Command::new(&self.program);
        command.args(&self.options).arg(action).args(files).args(problem.map(|name| format!("--problem={name}")));
        let parent = process::id();
        // SAFETY: the function makes only system calls, which are safe after a fork.
        let child = unsafe { command.pre_exec(move || tie_to_parent(parent)) }.stdin(Stdio::null()).spawn();
        child.map(Child).map_err(|error| unable(format!("cannot start {}: {error}", self.program.display())))
    }
}

impl Child {
    pub fn ended(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
