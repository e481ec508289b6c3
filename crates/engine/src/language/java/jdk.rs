//! Finds the JDK, and runs its programs.

use crate::language::Tools;
use crate::language::common::{Installation, Toolchain, ToolchainSpec, version_manager_settings};
use crate::process::{Tool, ToolFailure};
use anyhow::Result;
use judge_model::support::machine_error;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const OLDEST_VERSION: u32 = 17;

pub const JAVAC: ToolchainSpec = ToolchainSpec {
    programs: &["javac"],
    short_name: None,
    install_advice: "install a JDK, version 17 or later (`apt install default-jdk-headless`, or from \
        https://adoptium.net). A JRE is not enough, as it has `java` but no compiler",
    // The log names the JDK's own folder, to which a version manager's shim or the stub on macOS leads.
    queries: &[&["-J-Xlog:class+path=info", "--version"]],
    parse: read_installation,
    settings: |on_path| format!("{} {:?}", version_manager_settings(on_path), env::var_os("JAVA_HOME")),
};

/// In any other locale the JVM cannot open a path that is not ASCII.
pub const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// For every JVM. It starts sooner with the plainest collector, and may write no file of statistics or crashes.
pub const FLAGS: [&str; 5] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ErrorFile=/dev/null", "-Xlog:disable", "-Dfile.encoding=UTF-8"];

/// Debian and Fedora keep these in /etc, and link to them.
const LINKED_SETTINGS: [&str; 2] = ["lib/jvm.cfg", "conf/security/java.security"];

pub struct Jdk {
    pub toolchain: Toolchain,
    home: PathBuf,
}

fn read_installation(on_path: &Path, output: &str) -> Installation {
    let logged_home = output.lines().find_map(|line| line.split_once("class path=")?.1.strip_suffix("/lib/modules"));
    let program = match logged_home {
        Some(home) => Path::new(home).join("bin/javac"),
        None => on_path.canonicalize().unwrap_or_else(|_| on_path.into()),
    };
    let version = output.lines().find(|line| line.starts_with("javac ")).unwrap_or_default();
    Installation { program, version: version.into(), details: Vec::new() }
}

impl Jdk {
    pub fn find(tools: &Tools) -> Result<Self> {
        let toolchain = JAVAC.find(tools)?;
        let first_number = toolchain.version().split(|letter: char| !letter.is_ascii_digit()).find(|it| !it.is_empty());
        let version: u32 = first_number.and_then(|number| number.parse().ok()).unwrap_or_default();
        if version < OLDEST_VERSION {
            return Err(machine_error(format!("{} is too old; {}", toolchain.description(), JAVAC.install_advice)));
        }
        let home = toolchain.program().ancestors().nth(2).unwrap_or(Path::new("/")).into();
        Ok(Self { toolchain, home })
    }

    /// One of its programs, such as `java`.
    pub fn program(&self, name: &str) -> PathBuf {
        self.toolchain.program().with_file_name(name)
    }

    /// What its programs need to read.
    pub fn readable(&self) -> Vec<PathBuf> {
        let mut paths = self.toolchain.folders(&["bin", "conf", "lib"]);
        paths.extend(LINKED_SETTINGS.iter().filter_map(|file| self.home.join(file).canonicalize().ok()));
        // A JDK from conda uses the libraries of its environment.
        if self.home.ends_with("lib/jvm") {
            paths.extend(self.home.parent().map(PathBuf::from));
        }
        paths
    }

    /// Runs one of its programs in `folder`, where it can read only the JDK and `libraries`.
    pub fn run(
        &self,
        tools: &Tools,
        name: &str,
        arguments: Vec<OsString>,
        folder: &Path,
        libraries: &[PathBuf],
        seconds: u64,
    ) -> Result<Result<(), ToolFailure>> {
        let (variable, locale) = LOCALE;
        let command = vec![format!("{variable}={locale}").into(), self.program(name).into()];
        let tool = Tool {
            program: Path::new("/usr/bin/env"),
            arguments: [command, arguments].concat(),
            readable: self.readable(),
            libraries,
            folder,
            seconds,
            reports_kill: |_| false,
        };
        tool.run(&tools.sandbox, &tools.cancel)
    }
}
