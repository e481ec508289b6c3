//! `debug`: an unoptimised worker under gdb or lldb, with one case waiting on its request descriptor.

use super::arguments::input_text;
use super::console;
use super::context::Context;
use anyhow::{Context as _, Result, bail, ensure};
use judge_engine::cache::Key;
use judge_engine::import::pasted_input;
use judge_engine::judging::{Judge, Policy};
use judge_engine::language::{Built, Mode};
use judge_engine::process::{Budget, Ending, Program};
use judge_engine::workspace::Solution;
use judge_model::problem::{Case, Signature, name_key};
use judge_model::support::files::find_on_path;
use judge_model::support::text::{did_you_mean, printable, shell_word};
use judge_model::support::{Exit, machine_error};
use judge_model::value::{ArrayText, split_array};
use judge_runtime::{REPLY_FD, REQUEST_FD};
use std::convert::Infallible;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Debugger {
    Gdb,
    Lldb,
}

/// Run one case under gdb or lldb, stopped where your solution begins
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge debug game-of-life                      the smallest visible case that fails
  judge debug game-of-life --case blinker
  judge debug mine.rs --input '[[1,1]]' --with lldb
  judge debug game-of-life --print              only print the command")]
pub struct Args {
    /// A solution file, or a problem that you have one solution to
    target: String,
    /// The problem that the file solves, if its name does not tell
    #[arg(short, long)]
    problem: Option<String>,
    /// A case of `run` or `submit` [default: the smallest visible one that fails, or else the first]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// This input instead, as LeetCode shows it; - reads standard input
    #[arg(long, value_name = "TEXT", conflicts_with = "case", allow_hyphen_values = true)]
    input: Option<String>,
    /// The debugger
    #[arg(long, value_name = "DEBUGGER", default_value = "gdb")]
    with: Debugger,
    /// Print the debugger's command, and do not run it
    #[arg(long)]
    print: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let solution = self.solution(context)?;
        let judge = context.judge();
        let program = match judge.build(&solution, Mode::Debug)? {
            Built::Ready(program) => program,
            Built::Failed(error) => {
                console::print(&(printable(error.message.trim_end()) + "\n"));
                return Ok(Exit::Rejected);
            }
            Built::Unsupported => bail!(
                "a {} solution has no build for gdb or lldb; print from it, and see that with `judge run --case NAME`",
                solution.language.name()
            ),
        };
        let case = self.case(&judge, &solution)?;
        let request = keep(&judge, &request(&judge, &solution.problem.signature, &program, &case.input)?)?;
        let command = self.with.command(&solution, &program, &request.to_string_lossy())?;
        console::note(&format!(
            "case {}; its answer will be the last thing on the line that begins `end of case`",
            case.name
        ));
        if self.print {
            console::print(&(Vec::from_iter(command.iter().map(|word| shell_word(word))).join(" ") + "\n"));
            return Ok(Exit::Accepted);
        }
        // gdb hands its arguments to $SHELL, and they are quoted for sh.
        let error = Command::new(&command[0]).args(&command[1..]).env("SHELL", "/bin/sh").exec();
        Err(machine_error(format!("cannot start {}: {error}; install it, or choose another with --with", command[0])))
    }

    fn solution(&self, context: &Context) -> Result<Solution> {
        let targets = std::slice::from_ref(&self.target);
        let mut selection = context.workspace()?.select(targets, self.problem.as_deref(), false)?;
        if let Some(error) = selection.errors.pop() {
            return Err(error.into());
        }
        let paths = Vec::from_iter(selection.solutions.iter().map(|solution| &*solution.source.path)).join(", ");
        ensure!(selection.solutions.len() < 2, "{} has several solutions; name one of {paths}", self.target);
        selection.solutions.pop().with_context(|| format!("{} holds no solution; name a file", self.target))
    }

    fn case(&self, judge: &Judge, solution: &Solution) -> Result<Case> {
        let problem = &solution.problem;
        if let Some(text) = &self.input {
            return Ok(Case::unanswered("input", &pasted_input(&problem.signature, &input_text(text)?)?));
        }
        let Some(name) = &self.case else {
            let visible = judge.suite_of(problem, problem.visible_cases().cloned().collect())?;
            let failing = judge.evaluate(solution, &visible, Policy::default())?.featured();
            return Ok(visible.cases[failing.unwrap_or(0)].clone());
        };
        let named = |cases: &[Case]| cases.iter().find(|case| case.name == *name).cloned();
        if let Some(written) = named(&problem.cases) {
            return Ok(written);
        }
        named(&judge.full_suite(problem, 0)?.cases).with_context(|| {
            let advice = did_you_mean(name, problem.cases.iter().map(|case| &*case.name));
            let advice = if advice.is_empty() { "; `judge submit --verbose` lists them" } else { &advice };
            format!("{} has no case `{name}`{advice}", problem.id)
        })
    }
}

/// A round trip's two halves become calls on one object, so the first is run here for the second's argument.
fn request(judge: &Judge, signature: &Signature, program: &Program, input: &str) -> Result<String> {
    let Some((there, back)) = signature.round_trip() else { return Ok(input.into()) };
    let construct = ArrayText::call(signature.entry()).finish();
    let encode = ArrayText::call(&there.name).items_of(input).finish();
    let mut calls = ArrayText::default().item(&construct).item(&encode);
    let budget = Budget { time: Duration::from_secs(10), memory: 1 << 30 };
    let reply = judge.worker(program.clone(), budget).ask(&calls.clone().finish())?;
    if let Ending::Answer(results) = reply.ending
        && let Ok([_, encoded]) = split_array(&results).as_deref()
    {
        calls = calls.item(&ArrayText::call(&back.name).item(encoded).finish());
    }
    Ok(calls.finish())
}

/// A file that holds the request, and outlives this command.
fn keep(judge: &Judge, request: &str) -> Result<PathBuf> {
    let cache = &judge.tools.cache;
    let Ok(folder) = cache.entry(&Key::of(&[b"debugged request", request.as_bytes()]), |folder| {
        cache.write(&folder.join("request"), format!("{request}\n")).map(Ok::<_, Infallible>)
    })?;
    Ok(folder.join("request"))
}

/// The line on which the entry, or each method of a class, is first named outside a comment.
fn entry_lines(Solution { problem, source, .. }: &Solution) -> Vec<usize> {
    let names = match &problem.signature {
        Signature::Function(function) => vec![&function.name],
        Signature::Class(class) => class.methods.iter().map(|method| &method.name).collect(),
    };
    let defines = |line: &str, key: &str| {
        let head = line.split(['(', '/', '.', '=']).next().unwrap_or_default();
        let words: Vec<&str> = head.split_whitespace().collect();
        line[head.len()..].starts_with('(') && matches!(words[..], [_, .., name] if name_key(name) == key)
    };
    let line_of = |name: &str| source.text.lines().position(|line| defines(line, &name_key(name)));
    names.into_iter().filter_map(|name| Some(line_of(name)? + 1)).collect()
}

impl Debugger {
    /// Rust's wrapper teaches the debugger to print a `Vec` or a `String`.
    fn program(self, solution: &Solution) -> String {
        let plain = match self {
            Self::Gdb => "gdb",
            Self::Lldb => "lldb",
        };
        let wrapper = format!("{}-{plain}", solution.language.name());
        if find_on_path(&wrapper).and(find_on_path(plain)).is_some() { wrapper } else { plain.into() }
    }

    /// A shell opens the request anew for each `run`, so the case can be started again.
    fn command(self, solution: &Solution, program: &Program, request: &str) -> Result<Vec<String>> {
        let file = std::path::absolute(&solution.source.path)?.to_string_lossy().into_owned();
        let worker = program.path.to_string_lossy().into_owned();
        for path in [&file, &worker] {
            let plain = printable(path) == *path && !path.contains(['"', '\\', '`', '\n', '\t']);
            ensure!(plain, "a debugger's commands cannot name {path:?}; use a plainer path");
        }
        let words = program.arguments.iter().map(|argument| shell_word(&argument.to_string_lossy()) + " ");
        let arguments = format!("{}{REQUEST_FD}<{} {REPLY_FD}>&1", words.collect::<String>(), shell_word(request));
        let lines = entry_lines(solution).into_iter();
        let (flag, mut steps, target): (_, Vec<String>, _) = match self {
            Self::Gdb => {
                // gdb takes an apostrophe in a bare path, but not between quotes.
                let file = if file.contains('\'') { file } else { format!("\"{file}\"") };
                let stops = lines.map(|line| format!("break {file}:{line}"));
                ("-ex", stops.chain([format!("set args {arguments}")]).collect(), vec!["-q".into(), worker])
            }
            Self::Lldb => {
                let stops = lines.map(|line| format!("breakpoint set --file \"{file}\" --line {line}"));
                let steps = stops.chain(["settings set target.process.stop-on-exec false".into()]).collect();
                let script = format!("exec {} {arguments}", shell_word(&worker));
                ("-o", steps, vec!["--".into(), "/bin/sh".into(), "-c".into(), script])
            }
        };
        steps.push("run".into());
        let steps = steps.into_iter().flat_map(|step| [flag.into(), step]);
        Ok([self.program(solution)].into_iter().chain(steps).chain(target).collect())
    }
}
