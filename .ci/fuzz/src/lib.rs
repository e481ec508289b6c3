//! What must hold for any bytes that reach the judge's own parsers.

use judge_engine::import;
use judge_engine::judging::mismatch;
use judge_engine::process::Ending;
use judge_model::problem::{self, Document, Origin, Problem};
use judge_model::value;
use std::sync::LazyLock;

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
    let read = |id| std::fs::read(format!("{}/../../problems/{id}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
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

/// A type prints as a name of itself.
pub fn type_name(bytes: &[u8]) {
    let read = |name: String| serde_json::from_value::<value::Type>(name.into());
    if let Ok(kind) = read(String::from_utf8_lossy(bytes).into_owned()) {
        assert_eq!(read(kind.to_string()).unwrap(), kind);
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
