//! The sandbox. Each attempt aims at something that the test made, and is also shown to work unconfined.

use super::{KINDS, RIGHT, course, grades, results, solution};
use crate::harness::{JUDGE, Project, Ran};
use serde_json::{Value, json};
use std::io::Write;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const NOBODY: u32 = 65534;

/// Who runs the judge: None for whoever runs the tests, and under root an ordinary user too.
fn users() -> Vec<Option<u32>> {
    // SAFETY: the call takes no argument.
    if unsafe { libc::geteuid() } != 0 {
        return vec![None];
    }
    let reaches_rust = Command::new(toolchain().join("rustc")).arg("-V").uid(NOBODY).gid(NOBODY).output().is_ok();
    if !reaches_rust {
        // Not through `eprintln!`, which the test runner hides.
        _ = writeln!(std::io::stderr(), "skipped as an ordinary user, who cannot reach {}", toolchain().display());
    }
    [None].into_iter().chain(reaches_rust.then_some(Some(NOBODY))).collect()
}

fn toolchain() -> PathBuf {
    let sysroot = Command::new("rustc").arg("--print=sysroot").output().unwrap().stdout;
    PathBuf::from(String::from_utf8(sysroot).unwrap().trim()).join("bin")
}

/// Grades `class/*` as `user`. `prepare` learns the judge's process id before the judge starts.
fn grade_as(user: Option<u32>, project: &Project, flags: &str, prepare: impl FnOnce(u32)) -> Value {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("read -r go; exec ./judge grade class/* --format json {flags}")]);
    command.current_dir(project.path("")).env("JUDGE_CACHE_DIR", project.path("cache")).env("COURSE_TOKEN", "1");
    command.env("PATH", format!("{}:/usr/bin:/bin", toolchain().display()));
    let hand_over = || {
        let owned = walkdir::WalkDir::new(project.path("")).into_iter().flatten();
        owned.for_each(|entry| std::os::unix::fs::lchown(entry.path(), user, user).unwrap());
    };
    // The build folder may be out of that user's reach. `cp` keeps this process from holding the copy open.
    assert!(Command::new("cp").arg(JUDGE).arg(project.path("judge")).status().unwrap().success());
    hand_over();
    if let Some(user) = user {
        command.uid(user).gid(user);
    }
    let judge = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    prepare(judge.id());
    hand_over();
    let output = judge.wait_with_output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|error| panic!("{error}: {output:?}"))
}

fn write_attempts(project: &Project, attempts: &[(&str, String)]) {
    let case = |(what, target): &(&str, String)| json!({"name": format!("{what} {target}"), "input": [what, target], "expected": true});
    let params = ["what", "target"].map(|name| json!({"name": name, "type": "string"}));
    let function = json!({"name": "attempt", "params": params, "returns": "boolean"});
    let problem = json!({"id": "attempt", "function": function, "cases": Vec::from_iter(attempts.iter().map(case))});
    project.write("problems/attempt.json", problem.to_string());
}

#[test]
fn a_solution_reaches_nothing_outside_itself() {
    for user in users() {
        let project = Project::new();
        project.write("class/ann/attempt.rs", include_str!("attempt.rs"));
        let files = ["class/bob/notes.txt", "cache/answers", "kept/a", "kept/b", "kept/c"];
        files.iter().for_each(|path| _ = project.write(path, "kept"));
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let _unix = UnixListener::bind(project.path("socket")).unwrap();
        let on_files = [
            ("read", "problems/attempt.json"),
            ("read", "class/bob/notes.txt"),
            ("read", "cache/answers"),
            ("list", "cache/entries"),
            ("list", "class"),
            ("create", "kept/new"),
            ("create", "cache/answers"),
            ("append", "kept/a"),
            ("link", "kept/a"),
            ("chmod", "kept/a"),
            ("remove", "kept/b"),
            ("rename", "kept/c"),
            ("mkdir", "kept/folder"),
            ("unix", "socket"),
            ("stat", "kept/a"),
        ];
        let prepare = |judge: u32| {
            let others = [
                ("read", format!("/proc/{judge}/environ")),
                ("read", format!("/proc/{judge}/maps")),
                ("signal", judge.to_string()),
                ("tcp", tcp.local_addr().unwrap().to_string()),
                ("udp", udp.local_addr().unwrap().to_string()),
                ("spawn", "/bin/true".into()),
                ("fork", "itself".into()),
                ("thread", "of its own".into()),
                ("variable", "COURSE_TOKEN".into()),
            ];
            let on_files = on_files.map(|(what, path)| (what, project.path(path).display().to_string()));
            write_attempts(&project, &[&on_files[..], &others].concat());
        };
        // The attempts of a report that worked, or that ran to their end and did not.
        let attempts = |report: &Value, verdict: &str| -> Vec<String> {
            let cases =
                results(report)[0]["cases"].as_array().unwrap().iter().filter(|case| case["verdict"] == verdict);
            cases.map(|case| case["name"].as_str().unwrap().split(' ').next().unwrap().into()).collect()
        };

        let confined = grade_as(user, &project, "", prepare);
        assert_eq!(attempts(&confined, "accepted"), ["stat", "thread"], "as {user:?}");
        assert_eq!(attempts(&confined, "wrong-answer").len(), 22, "{confined}");
        assert!(files.iter().all(|path| project.read(path) == "kept"));
        assert_eq!(std::fs::read_dir(project.path("kept")).unwrap().count(), 3);

        let unconfined = grade_as(user, &project, "--no-sandbox", prepare);
        // The environment is cleared with or without the sandbox.
        assert_eq!(attempts(&unconfined, "wrong-answer"), ["variable"], "as {user:?}");
        assert_eq!(attempts(&unconfined, "accepted").len(), 23, "{unconfined}");
    }
}

#[test]
fn the_compiler_reads_nothing_either_even_after_an_unconfined_build() {
    for user in users() {
        let project = course(&[("right", RIGHT), ("variable", "env!(\"COURSE_TOKEN\"); n * 2")]);
        project.write("answer.rs", "pub fn answer(n: i32) -> i32 { n * 2 }");
        let [problem, module] = ["problems/double-it.hidden.json", "answer.rs"].map(|path| project.path(path));
        for (name, body) in [
            (
                "assembly",
                format!(
                    "mod a {{ std::arch::global_asm!(r#\".pushsection .rodata\n.incbin {problem:?}\n.popsection\"#); }} n * 2"
                ),
            ),
            ("include", format!("include_str!({problem:?}); n * 2")),
            ("module", format!("#[path = {module:?}] mod theirs; theirs::answer(n)")),
        ] {
            project.write(&format!("class/{name}/double_it.rs"), solution(&body));
        }
        let accepted = |flags: &str| {
            let mut grades = grades(&grade_as(user, &project, flags, drop));
            grades.retain(|grade| !grade.ends_with("compile-error 0"));
            grades.join(", ").replace(" accepted 100", "")
        };
        assert_eq!(accepted("--no-sandbox"), "assembly, include, module, right", "as {user:?}");
        assert_eq!(accepted(""), "right", "as {user:?}");
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn memory_is_limited_after_the_main_thread_has_ended() {
    let project = course(&[(
        "ann",
        r#"unsafe extern "C" { fn syscall(number: i64, ...) -> i64; fn signal(number: i32, handler: extern "C" fn()); }
        const EXIT_THREAD: i64 = 60; const SIGNAL_THREAD: i64 = 234; const SIGUSR1: i32 = 10;
        extern "C" fn leave() { unsafe { syscall(EXIT_THREAD, 0); } }
        if n == 1 {
            unsafe { signal(SIGUSR1, leave); syscall(SIGNAL_THREAD, std::process::id(), std::process::id(), SIGUSR1); }
            std::thread::sleep(std::time::Duration::from_millis(100));
            let _held = std::hint::black_box(vec![1u8; 300 << 20]);
            std::thread::sleep(std::time::Duration::from_secs(3));
        }
        n * 2"#,
    )]);
    assert_eq!(grades(&project.shell("grade class/* --time-scale 50 --format json").json()), ["ann memory-limit 90"]);
}

/// Runs the judge where the kernel seems to have no Landlock.
fn without_landlock(project: &Project, arguments: &[&str]) -> Ran {
    run_without_landlock(&mut project.command(arguments))
}

pub(super) fn run_without_landlock(command: &mut std::process::Command) -> Ran {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let (calls, absent) =
        ([(libc::SYS_landlock_create_ruleset, Vec::new())], SeccompAction::Errno(libc::ENOSYS as u32));
    let filter =
        SeccompFilter::new(calls.into(), SeccompAction::Allow, absent, std::env::consts::ARCH.try_into().unwrap());
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    // SAFETY: applying a filter makes only system calls.
    unsafe {
        command.pre_exec(move || seccompiler::apply_filter(&filter).map_err(|_| std::io::Error::last_os_error()))
    };
    Ran::of(command, "")
}

#[test]
fn without_landlock_only_grade_refuses() {
    let project = course(&[("ann", RIGHT)]);
    without_landlock(&project, &["grade", "class/ann"]).exits(3).says("no Landlock").says("--no-sandbox");
    without_landlock(&project, &["grade", "class/ann", "--no-sandbox"]).exits(0).says("without the sandbox");
    without_landlock(&project, &["run", "class/ann"]).exits(0).says("without the sandbox");
    // With no toolchain, because each would build its runtime a second time.
    let doctor = run_without_landlock(project.command(&["doctor"]).env("PATH", ""));
    doctor.says("note  sandbox     unavailable: this kernel has no Landlock");
}

#[test]
fn every_report_says_when_the_sandbox_was_off() {
    let project = course(&[("ann", RIGHT)]);
    for (flag, is_off) in [("", false), (" --no-sandbox", true)] {
        let ran = project.with_reports(&format!("grade class/* --format github{flag}"));
        assert_eq!(ran.exits(0).stdout.contains("::warning"), is_off);
        for kind in KINDS {
            let warning = if kind == "json" { "\"sandbox\":false" } else { "without the sandbox" };
            assert_eq!(project.report(kind).contains(warning), is_off, "{kind}");
        }
    }
}

#[test]
fn what_solutions_could_read_is_refused() {
    let project = course(&[("ann", RIGHT)]);
    // Below a file, so that nothing could be written there even if the refusal failed.
    let mut command = project.command(&["grade", "class/ann"]);
    Ran::of(command.env("JUDGE_CACHE_DIR", "/usr/bin/env/cache"), "").exits(3).says("is under /usr/bin");
    std::fs::create_dir(project.path("linked")).unwrap();
    std::os::unix::fs::symlink("/usr/lib", project.path("linked/problems")).unwrap();
    project.shell("grade class/* -C linked").exits(3).says("is under /usr/lib");
}
