//! JUnit XML: a suite for each solution, and a test for each case.

use crate::report::describe;
use judge_engine::judging::Verdict;
use judge_engine::saved::{CaseResult, Report, SolutionResult};
use judge_model::support::text::{printable, printable_line, shortened};
use quick_xml::escape::escape;
use std::fmt;

/// GitLab reads no larger file. A report that would pass this has one test for each solution.
const LARGEST_FILE: usize = 29_000_000;
const LONGEST_MESSAGE: usize = 300;

struct Suite {
    name: String,
    /// Names and values.
    properties: Vec<(&'static str, String)>,
    tests: Vec<Test>,
}

struct Test {
    /// Unique in the file, because GitLab keeps only the first of equal names.
    name: String,
    micros: u64,
    status: Status,
    prints: Option<String>,
}

enum Status {
    Passed,
    Skipped,
    /// The solution's fault.
    Failure {
        message: String,
        details: String,
    },
    /// The judge's.
    Error {
        message: String,
    },
}

/// The attributes that a suite and the whole file share.
#[derive(Default)]
struct Counts {
    tests: usize,
    failures: usize,
    errors: usize,
    skipped: usize,
    micros: u64,
}

pub fn render(report: &Report) -> String {
    if let Some(with_every_case) = document(report, tests_of_cases, LARGEST_FILE) {
        return with_every_case;
    }
    document(report, |result| vec![Test::of_solution(result)], usize::MAX).unwrap_or_default()
}

/// None if its suites take more than `most_bytes`.
fn document(report: &Report, tests_of: fn(&SolutionResult) -> Vec<Test>, most_bytes: usize) -> Option<String> {
    let solutions = report.results.iter().map(|result| Suite::of_solution(result, tests_of(result)));
    let mut xml = String::new();
    let mut counts = Counts::default();
    for mut suite in solutions.chain(Suite::of_judge(report)) {
        if let Some(warning) = describe::sandbox_warning(report) {
            suite.properties.push(("sandbox", warning.into()));
        }
        counts.add(&suite.tests);
        xml += &suite.xml();
        if xml.len() > most_bytes {
            return None;
        }
    }
    xml.insert_str(0, &format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" {counts}>\n"));
    Some(xml + "</testsuites>\n")
}

fn tests_of_cases(result: &SolutionResult) -> Vec<Test> {
    let mut tests = Vec::new();
    // A solution that is missing, does not compile or misses its goal has no failed case.
    let fails_as_a_whole = result.verdict.is_rejection() && describe::featured_case(result).is_none();
    if fails_as_a_whole || result.cases.is_empty() {
        // The cases' own tests carry the time.
        tests.push(Test { micros: 0, ..Test::of_solution(result) });
    }
    let title = describe::title(result);
    tests.extend(result.cases.iter().map(|case| Test::of_case(&title, case)));
    tests
}

impl Suite {
    fn of_solution(result: &SolutionResult, tests: Vec<Test>) -> Self {
        let mut properties = vec![("verdict", result.verdict.to_string())];
        if let Some(score) = result.score {
            properties.push(("score", score.to_string()));
        }
        if let Some(max_score) = result.max_score {
            properties.push(("max_score", max_score.to_string()));
        }
        properties.extend(result.notes.iter().map(|note| ("note", note.clone())));
        Self { name: describe::title(result), properties, tests }
    }

    /// What belongs to no solution: errors, and files that are not used.
    fn of_judge(report: &Report) -> Option<Self> {
        if report.errors.is_empty() && report.passed_over.is_empty() {
            return None;
        }
        let tests = (1..).zip(&report.errors).map(|(number, error)| Test::of_error(number, error)).collect();
        let properties = report.passed_over.iter().map(|file| ("note", file.sentence())).collect();
        Some(Self { name: "judge".into(), properties, tests })
    }

    fn xml(&self) -> String {
        let name = attribute(&self.name);
        let mut counts = Counts::default();
        counts.add(&self.tests);
        let mut xml = format!("  <testsuite name=\"{name}\" {counts}>\n    <properties>\n");
        for (property, value) in &self.properties {
            xml += &format!("      <property name=\"{property}\" value=\"{}\"/>\n", attribute(value));
        }
        xml += "    </properties>\n";
        for test in &self.tests {
            xml += &test.xml(&name);
        }
        xml + "  </testsuite>\n"
    }
}

impl Test {
    fn of_case(solution_title: &str, case: &CaseResult) -> Self {
        let status = match case.verdict {
            Verdict::Accepted => Status::Passed,
            Verdict::Skipped | Verdict::Unchecked => Status::Skipped,
            _ => Status::Failure { message: describe::case_headline(case), details: describe::case_details(case) },
        };
        let name = format!("{solution_title}: {}", case.name);
        Self { name, micros: case.time_us, status, prints: describe::prints(case) }
    }

    fn of_solution(result: &SolutionResult) -> Self {
        let status = match result.verdict {
            Verdict::Accepted => Status::Passed,
            Verdict::Unchecked => Status::Skipped,
            _ => Status::Failure { message: describe::verdict_summary(result), details: describe::explanation(result) },
        };
        let micros = result.cases.iter().map(|case| case.time_us).fold(0, u64::saturating_add);
        Self { name: describe::title(result), micros, status, prints: None }
    }

    fn of_error(number: usize, error: &str) -> Self {
        let status = Status::Error { message: error.into() };
        Self { name: format!("judge: error {number}"), micros: 0, status, prints: None }
    }

    /// `suite_name` is escaped already.
    fn xml(&self, suite_name: &str) -> String {
        let name = attribute(&self.name);
        let time = seconds(self.micros);
        let mut xml = format!("    <testcase classname=\"{suite_name}\" name=\"{name}\" time=\"{time}\">");
        match &self.status {
            Status::Passed => {}
            Status::Skipped => xml += &status_element("skipped", "not run", ""),
            Status::Failure { message, details } => xml += &status_element("failure", message, details),
            Status::Error { message } => xml += &status_element("error", message, message),
        }
        if let Some(prints) = &self.prints {
            xml += &format!("<system-out>{}</system-out>", content(prints));
        }
        xml + "</testcase>\n"
    }
}

fn status_element(tag: &str, message: &str, details: &str) -> String {
    let first_line = message.lines().next().unwrap_or_default();
    let message = attribute(&shortened(first_line, LONGEST_MESSAGE));
    format!("<{tag} message=\"{message}\">{}</{tag}>", content(details))
}

fn attribute(text: &str) -> String {
    content(&printable_line(text))
}

/// GitLab takes `[[ATTACHMENT|path]]` as a command to show that file.
fn content(text: &str) -> String {
    escape(printable(text).replace("[[ATTACHMENT|", r"[\[ATTACHMENT|")).into_owned()
}

fn seconds(micros: u64) -> String {
    format!("{}.{:06}", micros / 1_000_000, micros % 1_000_000)
}

impl Counts {
    fn add(&mut self, tests: &[Test]) {
        for test in tests {
            self.tests += 1;
            self.micros = self.micros.saturating_add(test.micros);
            match test.status {
                Status::Passed => {}
                Status::Skipped => self.skipped += 1,
                Status::Failure { .. } => self.failures += 1,
                Status::Error { .. } => self.errors += 1,
            }
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { tests, failures, errors, skipped, micros } = self;
        let time = seconds(*micros);
        write!(
            formatter,
            r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time}""#
        )
    }
}
