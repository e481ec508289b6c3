//! JUnit XML: a suite for each solution, and a test for each case.

use super::account::{self, sandbox_warning};
use judge_engine::judging::Verdict;
use judge_engine::saved::{CaseResult, Report, SolutionResult};
use judge_model::support::text::{printable, printable_line, shortened};
use quick_xml::escape::escape;

/// GitLab reads no larger file. A report that would pass this has one test for each solution.
const LARGEST_FILE: usize = 29_000_000;

struct Test {
    /// Unique in the file, because GitLab keeps only the first of equal names.
    name: String,
    micros: u64,
    /// `failure`, `error` or `skipped`, with its message and its body.
    error: Option<(&'static str, String, String)>,
    prints: Option<String>,
}

/// The attributes that a suite and the whole file share.
#[derive(Clone, Copy, Default)]
struct Counts {
    tests: usize,
    failures: usize,
    errors: usize,
    skipped: usize,
    micros: u64,
}

pub fn render(report: &Report) -> String {
    let with_cases = document(report, tests_of_cases, LARGEST_FILE);
    with_cases.or_else(|| document(report, |result| vec![test_of_solution(result)], usize::MAX)).unwrap_or_default()
}

fn document(report: &Report, tests_of: fn(&SolutionResult) -> Vec<Test>, most_bytes: usize) -> Option<String> {
    let (mut xml, mut counts, warning) = (String::new(), Counts::default(), sandbox_warning(report));
    let solutions = report.results.iter().map(|result| {
        let figures = [("score", result.score), ("max_score", result.max_score)];
        let figures = figures.into_iter().filter_map(|(name, figure)| Some((name, figure?.to_string())));
        let notes = result.notes.iter().map(|note| ("note", note.clone()));
        let properties = [("verdict", result.verdict.to_string())].into_iter().chain(figures).chain(notes);
        (account::title(result), properties.collect(), tests_of(result))
    });
    let errors: Vec<Test> = (1..).zip(&report.errors).map(|(number, error)| test_of_error(number, error)).collect();
    for (name, mut properties, tests) in
        solutions.chain((!errors.is_empty()).then(|| ("judge".into(), Vec::new(), errors)))
    {
        properties.extend(warning.map(|warning| ("sandbox", warning.into())));
        xml += &suite(&name, &properties, &tests);
        counts = tests.iter().fold(counts, Counts::with);
        if xml.len() > most_bytes {
            return None;
        }
    }
    xml.insert_str(0, &format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" {counts}>\n"));
    Some(xml + "</testsuites>\n")
}

/// A solution that is missing, does not compile or misses its goal has no failed case, and so fails as a whole.
fn tests_of_cases(result: &SolutionResult) -> Vec<Test> {
    let fails_as_a_whole = result.verdict != Verdict::Accepted && account::featured(result).is_none();
    let whole = (fails_as_a_whole || result.cases.is_empty()).then(|| Test { micros: 0, ..test_of_solution(result) });
    let title = account::title(result);
    let test = |case: &CaseResult| Test {
        name: format!("{title}: {}", case.name),
        micros: case.time_us,
        error: match case.verdict {
            Verdict::Accepted => None,
            Verdict::Skipped => Some(("skipped", "not run".into(), String::new())),
            _ => Some(("failure", account::headline(case), account::of_case(case))),
        },
        prints: account::prints(case),
    };
    whole.into_iter().chain(result.cases.iter().map(test)).collect()
}

fn test_of_solution(result: &SolutionResult) -> Test {
    Test {
        name: account::title(result),
        micros: result.cases.iter().fold(0, |sum, case| sum.saturating_add(case.time_us)),
        error: (result.verdict != Verdict::Accepted)
            .then(|| ("failure", account::standing(result), account::of_result(result, false))),
        prints: None,
    }
}

fn test_of_error(number: usize, error: &str) -> Test {
    let error = Some(("error", error.into(), error.into()));
    Test { name: format!("judge: error {number}"), micros: 0, error, prints: None }
}

fn suite(name: &str, properties: &[(&str, String)], tests: &[Test]) -> String {
    let (name, counts) = (attribute(name), tests.iter().fold(Counts::default(), Counts::with));
    let mut xml = format!("  <testsuite name=\"{name}\" {counts}>\n    <properties>\n");
    for (name, value) in properties {
        xml += &format!("      <property name=\"{name}\" value=\"{}\"/>\n", attribute(value));
    }
    xml += "    </properties>\n";
    for test in tests {
        let (own_name, time) = (attribute(&test.name), seconds(test.micros));
        xml += &format!("    <testcase classname=\"{name}\" name=\"{own_name}\" time=\"{time}\">");
        if let Some((element, message, body)) = &test.error {
            let message = attribute(&shortened(message.lines().next().unwrap_or_default(), 300));
            xml += &format!("<{element} message=\"{message}\">{}</{element}>", content(body));
        }
        xml.extend(test.prints.iter().map(|prints| format!("<system-out>{}</system-out>", content(prints))));
        xml += "</testcase>\n";
    }
    xml + "  </testsuite>\n"
}

fn attribute(text: &str) -> String {
    content(&printable_line(text))
}

/// GitLab takes `[[ATTACHMENT|path]]` for an order to show that file.
fn content(text: &str) -> String {
    escape(printable(text).replace("[[ATTACHMENT|", r"[\[ATTACHMENT|")).into_owned()
}

fn seconds(micros: u64) -> String {
    format!("{}.{:06}", micros / 1_000_000, micros % 1_000_000)
}

impl Counts {
    fn with(mut self, test: &Test) -> Self {
        match test.error {
            Some(("failure", ..)) => self.failures += 1,
            Some(("error", ..)) => self.errors += 1,
            Some(_) => self.skipped += 1,
            None => {}
        }
        Self { tests: self.tests + 1, micros: self.micros.saturating_add(test.micros), ..self }
    }
}

impl std::fmt::Display for Counts {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Self { tests, failures, errors, skipped, .. }, time) = (self, seconds(self.micros));
        write!(
            formatter,
            r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time}""#
        )
    }
}
