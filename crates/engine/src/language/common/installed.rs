//! Finds a toolchain on the PATH, and remembers what it says about itself.

use crate::cache::{Key, fingerprint};
use crate::language::Tools;
use crate::process::ToolFailure;
use anyhow::Result;
use judge_model::support::files::find_on_path;
use judge_model::support::machine_error;
use judge_model::support::text::shortened;
use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Where version managers keep their global choice, from the home folder.
const HOME_SETTINGS: [&str; 3] = [".tool-versions", ".config/mise/config.toml", ".volta/tools/user/platform.json"];
/// The same from the program's own folder: for pyenv and its like, and for a virtual environment.
const NEARBY_SETTINGS: [&str; 2] = ["../version", "../pyvenv.cfg"];

pub struct Installed {
    /// The program itself, and not a version manager's shim.
    pub program: PathBuf,
    pub version: String,
    /// The other lines of its answer.
    pub details: Vec<String>,
    advice: &'static str,
}

impl Installed {
    /// Finds the first of `names`, and runs it with the arguments of `question`. `read` turns what it prints
    /// into its real path, its version and any details, a line each. `advice` says how to install it.
    pub fn find(
        tools: &Tools,
        names: &[&str],
        advice: &'static str,
        question: &[&str],
        read: fn(&Path, String) -> String,
    ) -> Result<Self> {
        let on_path = names.iter().find_map(|name| find_on_path(name));
        let on_path =
            on_path.ok_or_else(|| machine_error(format!("{} is not on the PATH; {advice}", names.join(" or "))))?;
        let key = Key::of(&[b"toolchain", question.concat().as_bytes(), choice(&on_path).as_bytes()]);
        let remembered = || -> Result<(PathBuf, String)> {
            let Ok(folder) = tools.cache.entry(&key, |folder| {
                let answer = read(&on_path, ask(&on_path, question, advice)?);
                let program = Path::new(answer.lines().next().unwrap_or_default());
                tools.cache.write(&folder.join("answer"), format!("{}\n{answer}", fingerprint(program)))?;
                Ok(Ok::<_, Infallible>(()))
            })?;
            let answer = fs::read_to_string(folder.join("answer")).map_err(|error| tools.cache.failure(error))?;
            Ok((folder, answer))
        };
        let (folder, mut answer) = remembered()?;
        // The program behind a shim has been removed or updated since it was asked.
        if answer.lines().next() != Some(&fingerprint(Path::new(answer.lines().nth(1).unwrap_or_default()))) {
            _ = fs::remove_dir_all(folder);
            answer = remembered()?.1;
        }
        let mut lines = answer.lines().skip(1).map(str::to_owned);
        let (program, version) = (lines.next().unwrap_or_default().into(), lines.next().unwrap_or_default());
        Ok(Self { program, version, details: lines.collect(), advice })
    }

    /// Changes with the toolchain, and so is part of every cache key.
    pub fn identity(&self) -> String {
        format!("{} {}", self.version, fingerprint(&self.program))
    }

    pub fn description(&self) -> String {
        format!("{} at {}", self.version, self.program.display())
    }

    /// Folders of the installation, such as `lib`, which lie beside the program's `bin`.
    pub fn folders(&self, names: &[&str]) -> Vec<PathBuf> {
        let prefix = self.program.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
        prefix.into_iter().flat_map(|prefix| names.iter().map(|name| prefix.join(name))).collect()
    }

    pub fn broken(&self, failure: ToolFailure) -> anyhow::Error {
        let (ToolFailure::Refused(said) | ToolFailure::Stopped(said)) = failure;
        let (toolchain, said) = (self.description(), shortened(said.trim(), 2000));
        machine_error(format!("{toolchain} does not work here; check the free disk space, or {}\n{said}", self.advice))
    }
}

/// All that decides which program a name on the PATH leads to.
fn choice(on_path: &Path) -> String {
    let (home, folder) = (std::env::home_dir().unwrap_or_default(), on_path.parent().unwrap_or(on_path));
    let files =
        HOME_SETTINGS.map(|file| home.join(file)).into_iter().chain(NEARBY_SETTINGS.map(|file| folder.join(file)));
    let settings = Vec::from_iter(files.map(|file| fingerprint(&file)));
    let chooses = |name: &str| name == "PATH" || name == "HOME" || name.ends_with("_VERSION");
    let mut variables = Vec::from_iter(std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(chooses)));
    variables.sort();
    format!("{on_path:?} {} {settings:?} {variables:?}", fingerprint(on_path))
}

fn ask(on_path: &Path, question: &[&str], advice: &str) -> Result<String> {
    let mut command = Command::new(on_path);
    // From the root, so that a `.python-version` or the like in a submission chooses nothing.
    command.args(question).current_dir("/").env_remove("PYENV_DIR").env_remove("NODE_OPTIONS");
    let name = on_path.display();
    match command.output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned()),
        Ok(output) => {
            let said = shortened(String::from_utf8_lossy(&output.stderr).trim(), 2000);
            Err(machine_error(format!("{name} does not work; {advice}\n{said}").trim_end()))
        }
        Err(error) => Err(machine_error(format!("cannot run {name}: {error}; {advice}"))),
    }
}
