//! `integrations/install.sh`, with tiny sources, a release on a loopback server and a stand-in for cargo.

use crate::harness::{Project, Ran, checkout};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Command;

const RELEASE: &str = "server/owner/judge/releases/download/v1.2.3";

/// Each of these goes into the binary.
const SOURCES: [&str; 8] =
    ["Cargo.lock", "build.rs", "crates/a.rs", "problems/a.json", "schema/a", "solutions/a.rs", "src/a.rs", "web/a.ts"];

/// Bash reads this first, so no test builds anything or depends on the kind of machine.
const STAND_INS: &str = r#"
cargo() { echo "cargo $* in ${PWD##*/}"; }
uname() { if [[ $1 == -s ]]; then echo "${SYSTEM:-Linux}"; else echo "${PROCESSOR:-x86_64}"; fi; }
"#;
const BUILD: &str = "cargo install --locked --force --path . --root /";

struct Installation {
    project: Project,
    repository: String,
}

impl Installation {
    fn unpublished() -> Self {
        let project = Project::new();
        for file in SOURCES {
            project.write(&format!("sources/{file}"), file);
        }
        project.write("sources/Cargo.toml", "[workspace.package]\nversion = \"1.2.3\"\n");
        project.write("sources/integrations/install.sh", std::fs::read(checkout("integrations/install.sh")).unwrap());
        project.write("stand-ins.sh", STAND_INS);
        let repository = format!("{}/owner/judge", serve(project.path("server")));
        Self { project, repository }
    }

    fn published() -> Self {
        let installation = Self::unpublished();
        installation.publish("echo the published judge");
        installation
    }

    /// As the release workflow does. Each binary is a shell script with this body.
    fn publish(&self, body: &str) {
        self.project.write("judge", format!("#!/bin/sh\n{body}\n"));
        self.shell(&format!(
            "mkdir -p {RELEASE}
             bash sources/integrations/install.sh --digest > {RELEASE}/SOURCES
             tar -czf {RELEASE}/judge-x86_64-unknown-linux-gnu.tar.gz judge
             tar -czf {RELEASE}/judge-aarch64-apple-darwin.tar.gz judge
             cd {RELEASE}
             sha256sum judge-* > SHA256SUMS || shasum -a 256 judge-* > SHA256SUMS"
        ));
    }

    fn shell(&self, script: &str) {
        Ran::of(Command::new("sh").args(["-ec", script]).current_dir(self.project.path("")), "").exits(0);
    }

    fn run(&self, variables: &[(&str, &str)]) -> Ran {
        let mut bash = Command::new("bash");
        bash.args(["sources/integrations/install.sh", "the root"]).current_dir(self.project.path(""));
        bash.env("BASH_ENV", self.project.path("stand-ins.sh")).env("no_proxy", "*");
        Ran::of(bash.env("JUDGE_RELEASES", &self.repository).envs(variables.iter().copied()), "")
    }

    fn has_binary(&self) -> bool {
        self.project.path("the root/bin/judge").exists()
    }

    #[track_caller]
    fn builds(&self, variables: &[(&str, &str)], reason: &str) {
        self.run(variables).exits(0).says(reason).says(BUILD).says("/the root in sources");
        assert!(!self.has_binary());
    }
}

/// Serves the files of `folder` until the tests end, and gives its address.
fn serve(folder: PathBuf) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            answer(stream.unwrap(), &folder);
        }
    });
    address
}

fn answer(mut stream: TcpStream, folder: &Path) {
    let lines = BufReader::new(&stream).lines().map(Result::unwrap);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head[0].split(' ').nth(1).unwrap();
    if path.starts_with("/hangs-up/") {
        return;
    }
    let (status, body) = match std::fs::read(folder.join(&path[1..])) {
        Ok(body) => ("200 OK", body),
        Err(_) => ("404 Not Found", Vec::new()),
    };
    write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n", body.len()).unwrap();
    stream.write_all(&body).unwrap();
}

#[test]
fn a_published_binary_is_installed_and_nothing_is_built() {
    for machine in [&[][..], &[("SYSTEM", "Darwin"), ("PROCESSOR", "arm64")]] {
        let installation = Installation::published();
        // None of these goes into the binary.
        for file in ["README.md", "web/node_modules/a.js", "solutions/__pycache__/a.pyc", "problems/.DS_Store"] {
            installation.project.write(&format!("sources/{file}"), "");
        }
        installation.run(machine).exits(0).says("the published judge").never_says(BUILD);
        assert!(installation.has_binary());
    }
}

#[test]
fn a_wrong_digest_or_a_lost_file_is_an_error() {
    let installation = Installation::published();
    installation.project.write("judge", "#!/bin/sh\necho another judge\n");
    installation.shell(&format!("tar -czf {RELEASE}/judge-x86_64-unknown-linux-gnu.tar.gz judge"));
    installation.run(&[]).exits(1).says("SHA256SUMS says").never_says("another judge").never_says(BUILD);
    for file in ["judge-x86_64-unknown-linux-gnu.tar.gz", "SHA256SUMS"] {
        installation.shell(&format!("rm {RELEASE}/{file}"));
        installation.run(&[]).exits(1).says(&format!("{file} (HTTP status 404)")).never_says(BUILD);
    }
    assert!(!installation.has_binary());
}

#[test]
fn it_builds_where_no_binary_can_be_had() {
    Installation::unpublished().builds(&[], "nothing is published");

    let installation = Installation::published();
    installation.builds(&[("PROCESSOR", "riscv64")], "has no judge-riscv64");
    installation.builds(&[("JUDGE_RELEASES", "none")], "names no repository");
    installation.builds(&[("JUDGE_RELEASES", &installation.repository.replace("owner", "hangs-up"))], "warning:");
    installation.publish("exit 127");
    installation.builds(&[], "does not run here");

    installation.project.write("stand-ins.sh", "cargo() { return 101; }");
    installation.run(&[("JUDGE_RELEASES", "none")]).exits(101);
}

#[test]
fn changed_sources_never_get_the_published_binary() {
    let installation = Installation::published();
    for file in SOURCES {
        installation.project.write(&format!("sources/{file}"), "edited");
        installation.builds(&[], "other sources");
        installation.project.write(&format!("sources/{file}"), file);
    }
    installation.shell("ln -s ../../judge sources/problems/own.json");
    installation.builds(&[], "other sources");
    installation.shell("rm sources/problems/own.json; mv sources/problems/a.json sources/problems/b.json");
    installation.builds(&[], "other sources");
}

#[test]
fn a_clone_looks_for_releases_where_it_came_from() {
    let installation = Installation::published();
    let origin = installation.repository.replace("://", "://ann:password@");
    let clone = format!("git init --quiet; git remote add origin {origin}.git");
    installation.shell(&clone);
    installation.builds(&[("JUDGE_RELEASES", "")], "names no repository");

    installation.shell(&format!("cd sources; {clone}"));
    installation.run(&[("JUDGE_RELEASES", "")]).exits(0).says("the published judge").never_says("password");
}
