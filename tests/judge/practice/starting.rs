//! `init`, `new`, and what every command owes a newcomer.

use super::{MINE, RIGHT, drill};
use crate::harness::{JUDGE, Project, Ran, checkout};
use std::process::{Command, Stdio};

#[test]
fn init_adds_only_what_is_missing() {
    let project = Project::new();
    project.judge(&[]).exits(0).says("judge init");
    project.judge(&["new", "289"]).exits(2).says("judge init");
    project.write("my work/.gitignore", "mine\n");
    project.judge(&["init", "my work"]).exits(0).says("cd 'my work'").says("solutions/").never_says(".gitignore");
    assert_eq!(project.read("my work/.gitignore"), "mine\n");
    for schema in ["problem.schema.json", "cases.schema.json"] {
        let shipped = std::fs::read_to_string(checkout(&format!("schema/{schema}"))).unwrap();
        assert_eq!(project.read(&format!("my work/.judge/{schema}")), shipped);
    }
    for folder in ["my work/solutions", "my work/problems"] {
        assert_eq!(project.path(folder).read_dir().unwrap().count(), 0, "{folder} must hold no spoiler");
    }
    project.judge(&["init", "my work"]).exits(0).says("lacks nothing");
    std::fs::remove_dir(project.path("my work/problems")).unwrap();
    project.judge(&["-C", "my work", "init"]).exits(0).says("problems/").never_says("Cargo.toml");
    project.judge(&["-C", "my work"]).exits(0).says("0 of ").says("judge new ");
    project.judge(&["init", "my work/.gitignore"]).exits(2).says("is a file");
}

#[test]
fn a_starter_compiles_fails_and_is_never_overwritten() {
    let project = Project::new();
    project.judge(&["init"]).exits(0);
    project.judge(&["new", "289"]).exits(0).says("solutions/game_of_life/mine.rs");
    let starter = project.read("solutions/game_of_life/mine.rs");
    assert!(starter.starts_with("impl Solution {\n    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {"), "{starter}");
    assert_eq!(project.result(&["run"])["verdict"], "runtime-error");

    project.write("solutions/game_of_life/mine.rs", "my work");
    project.judge(&["new", "Game_Of_Life"]).exits(2).says("--name");
    assert_eq!(project.read("solutions/game_of_life/mine.rs"), "my work");
    project.judge(&["new", "289", "--name", "in_place", "--lang", "rust"]).exits(0);
    assert_eq!(project.read("solutions/game_of_life/in_place.rs"), starter);
    for (language, extension) in [("python", "py"), ("cpp", "cpp"), ("javascript", "js"), ("typescript", "ts")] {
        project.judge(&["new", "289", "--lang", language]).exits(0);
        assert!(project.read(&format!("solutions/game_of_life/mine.{extension}")).contains("gameOfLife"));
    }
    for name in ["../out", ".hidden", "", "a/b"] {
        project.judge(&["new", "289", "--name", name]).exits(2).says("letters, digits");
    }
    project.judge(&["new", "game-of-lif"]).exits(2).says("did you mean `game-of-life`");
}

#[test]
fn cargo_checks_bare_solutions_and_the_judge_ignores_its_files() {
    let project = drill();
    project.judge(&["init"]).exits(0);
    let check = || {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["check", "--offline", "--target-dir", "target"]).current_dir(project.path(""));
        Ran::of(&mut cargo, "")
    };
    let with_nodes = "use std::rc::Rc;\nfn _leaf() -> Rc<TreeNode> { Rc::new(TreeNode::new(ListNode::new(1).val)) }\n";
    project.write(MINE, RIGHT).write("solutions/twice/with nodes.rs", [with_nodes, RIGHT].concat());
    check().exits(0).never_says("warning");
    let report = project.judge(&["run", ".", "--strict", "--format", "json"]).exits(0).json();
    assert_eq!(report["results"].as_array().unwrap().len(), 2);
    project.write("solutions/twice/later.rs", RIGHT.replace("n * 2", "\"n\""));
    check().exits(101).says("solutions/twice/later.rs:3");
}

#[test]
fn without_rustc_only_the_bundled_solutions_run() {
    let project = drill();
    let judge = |arguments: &[&str]| Ran::of(project.command(arguments).env("PATH", ""), "");
    judge(&["new", "twice"]).exits(0);
    for command in ["run", "submit", "debug"] {
        judge(&[command, "twice"]).exits(3).says("rustup.rs");
    }
    assert!(!project.path(".judge/history.jsonl").exists());
    judge(&["run", "289", "--reference"]).exits(0);
    judge(&["show", "289"]).exits(0);
}

#[test]
fn a_first_solution_is_in_the_first_language_that_is_installed() {
    let cases = [
        (&["node", "python3", "rustc"][..], "mine.rs"),
        (&["node", "g++", "python3"], "mine.py"),
        (&["javac"], "mine.java"),
        (&[], "mine.rs"),
    ];
    for (programs, file) in cases {
        let project = drill();
        std::fs::create_dir(project.path("bin")).unwrap();
        for program in programs {
            std::os::unix::fs::symlink("/bin/sh", project.path("bin").join(program)).unwrap();
        }
        Ran::of(project.command(&["new", "twice"]).env("PATH", project.path("bin")), "").exits(0).says(file);
    }
}

#[test]
fn a_judge_from_a_wheel_finds_the_python_beside_it() {
    let project = drill();
    project.write("venv/pyvenv.cfg", "").write("venv/bin/activate", "");
    std::os::unix::fs::symlink("/bin/sh", project.path("venv/bin/python3")).unwrap();
    // Another process copies it, since a file that a thread of this one has open for writing may refuse to run.
    let judge = project.path("venv/bin/judge");
    Ran::of(Command::new("cp").arg(JUDGE).arg(&judge), "").exits(0);
    let mut new = Command::new(judge);
    new.args(["new", "twice"]).current_dir(project.path("")).env("PATH", project.path("nothing"));
    Ran::of(&mut new, "").exits(0).says("mine.py");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let project = drill();
    project.write(MINE, RIGHT);
    let commands = ["", "--help", "list", "show 289", "stats", "next", "submit", "history", "completions zsh", "watch"];
    for command in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut judge = project.command(&Vec::from_iter(command.split_whitespace()));
        let output = judge.stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{command}");
    }
}

#[test]
fn each_command_has_examples_and_completes() {
    let project = Project::new();
    let scripts = ["bash", "zsh", "fish"].map(|shell| project.judge(&["completions", shell]));
    for command in ["init", "list", "show", "new", "watch", "next", "stats", "history", "debug", "completions"] {
        project.judge(&[command, "--help"]).exits(0).says("Examples:").says(&format!("judge {command} "));
        scripts.iter().for_each(|script| _ = script.exits(0).says(command));
    }
}
