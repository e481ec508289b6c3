//! What must hold for any bytes that reach the judge's own parsers.

use judge_engine::course::{Clues, Export, Layout, Roster};
use judge_engine::import::{self, Draft, Question};
use judge_engine::judging::mismatch;
use judge_engine::language::LANGUAGES;
use judge_engine::process::Ending;
use judge_model::inputs;
use judge_model::problem::{self, Document, Origin, Problem};
use judge_model::value;
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

/// Each is made on disk, which is slow.
const MOST_ENTRIES: usize = 12;

/// A problem of each shape. The first byte of a fuzzed input picks one.
static PROBLEMS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
    let ids = [
        "3sum",
        "game-of-life",
        "group-anagrams",
        "invert-binary-tree",
        "lowest-common-ancestor-of-a-binary-search-tree",
        "lru-cache",
        "merge-k-sorted-lists",
        "n-queens",
        "powx-n",
        "remove-duplicates-from-sorted-array",
        "serialize-and-deserialize-binary-tree",
        "word-search",
    ];
    let read = |id| fs::read(format!("{}/../../problems/{id}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
    ids.map(|id| load(&read(id)).unwrap()).into()
});

fn load(bytes: &[u8]) -> anyhow::Result<Problem> {
    problem::load(&Document::parse("fuzzed.json".into(), Ok(bytes)), &[], Origin::nowhere())
}

fn pick(bytes: &[u8]) -> Option<(&'static Problem, &[u8])> {
    let (first, rest) = bytes.split_first()?;
    Some((&PROBLEMS[usize::from(*first) % PROBLEMS.len()], rest))
}

/// Whatever is accepted is canonical: it parses, and prints as itself.
pub fn pasted_input(bytes: &[u8]) {
    let Some((problem, text)) = pick(bytes) else { return };
    let text = String::from_utf8_lossy(text);
    _ = import::pasted_answer(&problem.signature, &problem.cases[0].input, &text);
    if let Ok(input) = import::pasted_input(&problem.signature, &text) {
        let values = problem.signature.parse_input(&input).unwrap();
        assert_eq!(value::list_text(&values), input);
        problem.constraints.violation(&values);
    }
}

/// A type is spelled as a name of itself.
pub fn type_name(bytes: &[u8]) {
    let read = |name: String| serde_json::from_value::<value::Type>(name.into());
    if let Ok(kind) = read(String::from_utf8_lossy(bytes).into_owned()) {
        assert_eq!(read(kind.spelled()).unwrap(), kind);
    }
}

/// Any reply ends in a verdict, and an answer equals itself unless it holds a NaN or an infinity.
pub fn worker_reply(bytes: &[u8]) {
    let Some((problem, line)) = pick(bytes) else { return };
    let case = &problem.cases[0];
    for line in [line, &[b"ok 0 0 0 0 ", line].concat()] {
        let Ending::Answer(text) = Ending::read(line).0 else { continue };
        let Ok(answer) = mismatch::read_answer(problem, &case.input, &text) else { continue };
        let itself = mismatch::mismatch(problem, &case.input, &answer.value, &answer.value);
        assert!(itself.is_none() || problem.signature.uses(&value::Type::Double));
        for expected in &case.expected {
            let expected = problem.signature.parse_answer(&case.input, expected).unwrap();
            mismatch::mismatch(problem, &case.input, &expected, &answer.value);
        }
    }
}

/// Every case of a file that loads can be parsed and held to its constraints.
pub fn problem_file(bytes: &[u8]) {
    let Ok(problem) = load(bytes) else { return };
    for case in &problem.cases {
        problem.constraints.violation(&problem.signature.parse_input(&case.input).unwrap());
        case.expected.iter().for_each(|answer| _ = problem.signature.parse_answer(&case.input, answer).unwrap());
    }
}

/// A draft is JSON, and what was read from its statement is never the reason why it does not load.
pub fn saved_question(bytes: &[u8]) {
    let Ok(replies) = import::replies(&String::from_utf8_lossy(bytes)) else { return };
    let Ok(Some(question)) = Question::within(&replies[0]) else { return };
    let Ok(mut draft) = question.draft(Some("fuzzed")) else { return };
    let Err(error) = load_draft(&draft) else { return };
    draft.constraints = None;
    assert!(load_draft(&draft).is_err(), "{error:#}");
}

fn load_draft(draft: &Draft) -> anyhow::Result<Problem> {
    let text = draft.text(None);
    serde_json::from_str::<serde_json::Value>(&text).unwrap();
    load(text.as_bytes())
}

/// Each student of an export has one submission, under a name of their own.
///
/// The input is a line for each entry, Gradescope's metadata and a roster, with `~` between the three.
pub fn class_export(bytes: &[u8]) {
    let mut parts = bytes.splitn(3, |&byte| byte == b'~');
    let [names, metadata, roster] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let root = tempfile::tempdir().unwrap();
    let [export, roster_path] = ["export", "roster.csv"].map(|name| root.path().join(name));
    fs::create_dir(&export).unwrap();
    if !metadata.is_empty() {
        fs::write(export.join("submission_metadata.yml"), metadata).unwrap();
    }
    for name in String::from_utf8_lossy(names).lines().take(MOST_ENTRIES) {
        add_entry(&export, name);
    }
    fs::write(&roster_path, roster).unwrap();
    let roster = Roster::read(&roster_path, "Homework").ok();

    let arguments = [export];
    let functions = HashSet::new();
    let mut clues = Clues { layout: None, functions, due: None, roster: roster.as_ref(), earlier: None, named: &[] };
    if Layout::of_folder(&arguments[0]).is_none() && metadata.is_empty() {
        // Clones are otherwise known by what they hold.
        clues.layout = Some(Layout::Classroom);
    }
    let Ok(first) = Export::open(&arguments, &clues) else { return };
    clues.earlier = Some(&first.class);
    let regraded = Export::open(&arguments, &clues).unwrap();
    for export in [&first, &regraded] {
        let names: HashSet<&String> = export.submissions.iter().map(|submission| &submission.name).collect();
        assert_eq!(names.len(), export.class.students.len());
    }
}

/// A name that ends with a slash is a folder's. One that the file system refuses is left out.
fn add_entry(export: &Path, name: &str) {
    match name.split_once('/') {
        None => _ = fs::write(export.join(name), ""),
        Some((folder, "")) => _ = fs::create_dir(export.join(folder)),
        Some(_) => {}
    }
}

/// Every language reads any text, and a draft that is made from it is JSON.
pub fn source_text(bytes: &[u8]) {
    let Some((problem, text)) = pick(bytes) else { return };
    let text = String::from_utf8_lossy(text);
    inputs::markers_in(&text);
    for language in LANGUAGES {
        language.definitions(&text);
        language.departures(&problem.signature, &text);
    }
    if let Ok(draft) = import::from_signature(&text, "fuzzed") {
        _ = load_draft(&draft);
    }
}
