//! A throwaway folder to run the judge in.

use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

pub struct Project {
    folder: tempfile::TempDir,
}

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// A file of the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Tests share one cache, so that the runtime is built once.
pub fn shared_cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

impl Project {
    /// An empty folder, which is no workspace until it has `problems/` or `solutions/`.
    pub fn new() -> Self {
        // On macOS the temporary folder is behind a link, and the judge prints real paths.
        Self { folder: tempfile::tempdir_in(std::env::temp_dir().canonicalize().unwrap()).unwrap() }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        std::fs::write(self.path(path), contents).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(JUDGE);
        // Where there is no sandbox, `grade` must be told to do without.
        if !cfg!(target_os = "linux") && arguments.contains(&"grade") && !arguments.contains(&"--no-sandbox") {
            command.arg("--no-sandbox");
        }
        command.args(arguments).current_dir(self.folder.path());
        command.env("JUDGE_CACHE_DIR", shared_cache());
        // No test may reach LeetCode, even by mistake.
        command.env("JUDGE_LEETCODE_URL", "nowhere://");
        for inherited in
            ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "TERM", "COLUMNS", "GITHUB_STEP_SUMMARY", "GITHUB_ACTIONS"]
        {
            command.env_remove(inherited);
        }
        command
    }

    pub fn judge(&self, arguments: &[&str]) -> Ran {
        Ran::of(&mut self.command(arguments), "")
    }

    /// The first result of the JSON report.
    pub fn result(&self, arguments: &[&str]) -> Value {
        let ran = self.judge(&[arguments, &["--format", "json"]].concat());
        let result = ran.json()["results"][0].take();
        assert!(result.is_object(), "{ran:?}");
        result
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        // Outside Linux nearly every test would get this.
        let stderr = stderr.replace("warning: solutions run without the sandbox: the sandbox needs Linux\n", "");
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }
}

impl Ran {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap().into()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "\n{}{}", self.stdout, self.stderr);
        self
    }

    /// On either stream.
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }
}
