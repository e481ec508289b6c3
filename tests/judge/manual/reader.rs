//! Follows a page from top to bottom in an empty folder, as its reader would.

use super::page::{Shown, Step, steps};
use super::{example, given, read, solutions};
use crate::harness::{JUDGE, Project, Ran};
use crate::languages::{JAVA, PYTHON};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The debugger may be absent. `serve` never ends, so only its arguments are read here, and the tests in `web/` run it.
/// The judge that `cargo run` would build is the one under test.
const FUNCTIONS: &str = r#"
judge() {
    [ "$1" != debug ] || set -- "$@" --print
    [ "$1" != serve ] || set -- "$@" --help
    "$JUDGE" "$@"
}
cargo() {
    [ "$1 $2 $3" = "run --release --" ] && shift 3 && judge "$@"
}
exec 2>&1
"#;

/// Returns all that was not as the page says.
pub fn follow(page: &Path) -> Vec<String> {
    let text = read(page);
    let lacks_python = text.contains("```python") && !PYTHON.is_installed();
    let lacks_java = text.contains("```java\n") && !JAVA.is_installed();
    let lacks_sandbox = text.contains("judge grade") && !cfg!(target_os = "linux");
    if lacks_python || lacks_java || lacks_sandbox {
        return Vec::new();
    }
    let mut reader = Reader { project: Project::new(), folder: PathBuf::new(), unused: Vec::new() };
    let mut faults = Vec::new();
    for step in steps(&text) {
        match step {
            Step::Save { path, text } => reader.save(&path, &text),
            Step::Run(shown) => faults.extend(reader.run(&shown).err()),
        }
    }
    for name in &reader.unused {
        faults.extend(solutions::try_problem(&reader.project, name).err());
    }
    faults
}

struct Reader {
    project: Project,
    /// Where `cd` has led, within the project.
    folder: PathBuf,
    /// The subjects of the saved files that no command has named yet.
    unused: Vec<String>,
}

/// What a command must name to use a file: its problem, or else the file itself.
fn subject(path: &str) -> String {
    let name = match path.split('/').collect::<Vec<_>>()[..] {
        ["solutions", problem, ..] => problem,
        ["problems", .., file] => file.split('.').next().unwrap(),
        _ => return path.into(),
    };
    name.replace('_', "-")
}

impl Reader {
    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        self.project.write(self.folder.join(path).to_str().unwrap(), contents);
    }

    fn has(&self, path: &str) -> bool {
        self.project.path("").join(&self.folder).join(path).exists()
    }

    fn save(&mut self, path: &str, text: &str) {
        self.write(path, text);
        let subject = subject(path);
        // A rules file may be for a problem from another page.
        let problem = format!("problems/{subject}.json");
        if path.starts_with("problems/rules/") && !self.has(&problem) {
            self.write(&problem, example(&problem));
        }
        if !self.unused.contains(&subject) {
            self.unused.push(subject);
        }
    }

    fn run(&mut self, shown: &Shown) -> Result<(), String> {
        if let Some(folder) = shown.command.strip_prefix("cd ") {
            assert!(self.has(folder), "there is no folder for `{}`", shown.command);
            self.folder.push(folder);
            return Ok(());
        }
        for word in shown.command.split_whitespace() {
            self.unused.retain(|subject| subject != word);
            for (path, contents) in given::files(word) {
                if !self.has(&path) {
                    self.write(&path, contents);
                }
            }
        }
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("{FUNCTIONS}{}", shown.command));
        shell.current_dir(self.project.path("").join(&self.folder)).env("JUDGE", JUDGE);
        for (name, value) in self.project.command(&[]).get_envs() {
            match value {
                Some(value) => shell.env(name, value),
                None => shell.env_remove(name),
            };
        }
        // This key ends `watch` and `mock`.
        let ran = Ran::of(&mut shell, "q");
        if ran.code == shown.exit_code() && shown.agrees_with(&ran.stdout) {
            return Ok(());
        }
        Err(format!("$ {}\n{}(exit code {})", shown.command, ran.stdout, ran.code))
    }
}
