//! What every command shares: the global options, the workspace and the engine.

use super::console::{self, Color};
use crate::{Bundle, PageFiles, Schemas};
use anyhow::{Context as _, Result, ensure};
use judge_engine::cache::Cache;
use judge_engine::concurrency::Cancel;
use judge_engine::judging::Judge;
use judge_engine::operations::{Engine, Listener, Request};
use judge_engine::process::Sandbox;
use judge_engine::workspace::Workspace;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// Use this workspace, and not the nearest one
    #[arg(short = 'C', value_name = "DIR", global = true)]
    pub workspace: Option<PathBuf>,
    /// How many solutions run at once [default: one for each core]
    #[arg(short, long, value_name = "N", global = true, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// Multiply every time limit, for a slow machine
    #[arg(long, value_name = "FACTOR", default_value = "1", global = true, value_parser = time_scale)]
    pub time_scale: f64,
    /// Run compilers and solutions without the sandbox
    #[arg(long, global = true)]
    pub no_sandbox: bool,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true)]
    pub color: Color,
}

fn time_scale(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(factor) if (0.01..=1000.0).contains(&factor) => Ok(factor),
        _ => Err("give a number from 0.01 to 1000"),
    }
}

pub fn current_folder() -> Result<PathBuf> {
    std::env::current_dir().context("the current folder is gone; change to another")
}

pub struct Context {
    pub globals: Globals,
    pub engine: Engine,
    pub schemas: Schemas,
    pub page_files: PageFiles,
}

impl Context {
    pub fn new(globals: Globals, bundle: Bundle) -> Self {
        console::choose_color(globals.color);
        let sandbox = if globals.no_sandbox { Sandbox::TurnedOff } else { Sandbox::detect() };
        let jobs = match globals.jobs {
            Some(jobs) => jobs.into(),
            None => std::thread::available_parallelism().map_or(1, usize::from),
        };
        let engine = Engine {
            catalogue: Arc::new(bundle.catalogue),
            cache: Cache::locate(sandbox.is_on()),
            sandbox,
            jobs,
            time_scale: globals.time_scale,
        };
        Self { globals, engine, schemas: bundle.schemas, page_files: bundle.page_files }
    }

    /// The folder that `-C` names, or else the nearest workspace.
    pub fn root(&self) -> Result<Option<PathBuf>> {
        let Some(folder) = &self.globals.workspace else {
            return Ok(Workspace::find(&current_folder()?));
        };
        ensure!(folder.is_dir(), "-C {}: there is no such folder", folder.display());
        let folder = folder.canonicalize()?;
        Ok(Workspace::is_workspace(&folder).then_some(folder))
    }

    pub fn workspace(&self) -> Result<Workspace> {
        Ok(self.engine.workspace(self.root()?))
    }

    /// A command is stopped by a signal, so it cancels nothing.
    pub fn perform(&self, request: &Request, listener: Listener) -> Result<()> {
        Ok(self.engine.perform(self.root()?, request, &Cancel::default(), listener)?)
    }

    /// For the work that no `Request` covers.
    pub fn judge(&self) -> Judge {
        self.engine.judge(&Cancel::default())
    }
}
