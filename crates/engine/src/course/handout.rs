//! What students get of an assignment's problems: no reference, no hidden case and no way to generate one.

use super::{AssignedProblem, Assignment};
use crate::judging::Judge;
use crate::language::{defined_rules, first_installed_language};
use crate::workspace::Workspace;
use crate::workspace::starter::starter_path;
use anyhow::{Context, Result, ensure};
use judge_model::problem::{Case, Problem, Source, folder_name};
use serde_json::{Map, Value, json};
use std::path::Path;
use std::sync::Arc;

/// The keys of a problem file that students get. One that the format gains stays with the teacher until it is added.
const PUBLIC_KEYS: [&str; 16] = [
    "format",
    "id",
    "number",
    "title",
    "difficulty",
    "topics",
    "statement",
    "hints",
    "function",
    "class",
    "compare",
    "limits",
    "goal",
    "constraints",
    "complete_constraints",
    "imported",
];

pub struct Handout {
    pub problems: Vec<HandoutProblem>,
}

pub struct HandoutProblem {
    pub problem: Arc<Problem>,
    /// The visible cases, with their answers.
    pub cases: Vec<Case>,
    /// The path and the text of its problem file, its starters and, if it cannot do without, its rules file.
    pub files: Vec<Source>,
    /// The path of that rules file, which may tell more than the teacher wants.
    pub rules: Option<String>,
}

impl Handout {
    pub fn of(assignment: &Assignment, workspace: &Workspace, judge: &Judge) -> Result<Self> {
        let mut problems = Vec::new();
        for AssignedProblem { problem, .. } in &assignment.problems {
            let visible: Vec<Case> = problem.visible_cases().cloned().collect();
            ensure!(!visible.is_empty(), "{} has no visible case to hand out; add one", problem.path);
            let cases = judge.suite_of(problem, visible)?.cases;
            let entry = workspace.entry(&problem.id).with_context(|| format!("{} is gone", problem.path))?;
            let text = problem_text(&entry.definition()?, problem, &cases)?;

            let mut files = vec![Source::new(format!("problems/{}.json", problem.id), text)];
            // An LMS takes files without their folders, so each is named for its problem.
            for language in assignment.languages.as_deref().unwrap_or(&[first_installed_language()]) {
                let starter = language.starter(&problem.signature.for_solution());
                files.push(Source::new(starter_path(problem, &folder_name(&problem.id), *language), starter));
            }
            let rules = needed_rules(problem);
            let rules_path = rules.as_ref().map(|rules| rules.path.clone());
            files.extend(rules);
            problems.push(HandoutProblem { problem: problem.clone(), cases, files, rules: rules_path });
        }
        Ok(Self { problems })
    }
}

/// `definition` is the teacher's problem file.
fn problem_text(definition: &str, problem: &Problem, cases: &[Case]) -> Result<String> {
    let members: Map<String, Value> = serde_json::from_str(definition)?;
    let mut lines = Vec::new();
    for key in PUBLIC_KEYS {
        lines.extend(members.get(key).map(|value| format!("  \"{key}\": {value}")));
    }
    let cases: Vec<String> = cases.iter().map(|case| case_line(problem, case)).collect();
    lines.push(format!("  \"cases\": [\n{}\n  ]", cases.join(",\n")));
    Ok(format!("{{\n{}\n}}\n", lines.join(",\n")))
}

fn case_line(problem: &Problem, case: &Case) -> String {
    let input = problem.signature.input_object(&case.input);
    let answer = match &case.expected[..] {
        [only] => format!("\"expected\": {only}"),
        several => format!("\"any_of\": [{}]", several.join(", ")),
    };
    let explanation = match case.explanation.as_deref() {
        Some(text) => format!(", \"explanation\": {}", json!(text)),
        None => String::new(),
    };
    format!("    {{\"name\": {}, \"input\": {input}, {answer}{explanation}}}", json!(case.name))
}

/// Only a checker and an oracle take part in judging a written case.
fn needed_rules(problem: &Problem) -> Option<Source> {
    let rules = problem.rules.as_ref()?;
    if problem.signature.oracle().is_none() && !defined_rules(rules).contains(&"check") {
        return None;
    }
    let extension = Path::new(&rules.path).extension()?.display();
    Some(Source::new(format!("problems/rules/{}.{extension}", folder_name(&problem.id)), rules.text.clone()))
}
