//! A saved reply of LeetCode's API, as a problem.

mod metadata;

use super::{Draft, html, pasted_answer, pasted_example};
use anyhow::{Context, Result, anyhow, bail};
use judge_model::problem::{NewCase, Shape, Signature};
use judge_model::support::text::counted;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json, json};
use std::collections::HashMap;

/// A reply holds only what was asked for, and null for what is withheld.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    question_frontend_id: Option<Json>,
    title_slug: Option<String>,
    title: Option<String>,
    difficulty: Option<String>,
    content: Option<String>,
    hints: Option<Vec<String>>,
    topic_tags: Option<Vec<Topic>>,
    example_testcases: Option<String>,
    example_testcase_list: Option<Vec<String>>,
    sample_test_case: Option<String>,
    meta_data: Json,
}

#[derive(Deserialize)]
struct Topic {
    name: Option<String>,
}

/// An error names the key at fault.
fn deserialize<T: DeserializeOwned>(json: &Json) -> Result<T> {
    Ok(serde_path_to_error::deserialize(json)?)
}

/// `id` replaces the question's own.
pub fn from_question(text: &str, id: Option<&str>) -> Result<Draft> {
    let reply: Json =
        serde_json::from_str(text).context("it is not JSON; save the reply of LeetCode's API as it is")?;
    let question = find_question(&reply)?;
    let mut notes = Vec::new();
    let (signature, compare) = metadata::signature(&question.meta_data, &mut notes)
        .map_err(|error| anyhow!("metaData: {error}; try --signature with the Rust starter"))?;
    let id = id.or(question.title_slug.as_deref()).context("it has no titleSlug; give an id with --id")?;
    let cases = question.examples(&signature, &mut notes);
    Ok(Draft { heading: question.heading(), cases, ..Draft::new(id.into(), signature, compare, notes) })
}

/// People save the whole reply, or only a part of it.
fn find_question(reply: &Json) -> Result<Question> {
    for candidate in [&reply["data"]["question"], &reply["question"], reply] {
        if !candidate["metaData"].is_null() {
            return deserialize(candidate);
        }
    }
    bail!("it has no data.question.metaData; save a reply that has, or use --signature")
}

impl Question {
    fn heading(&self) -> Map<String, Json> {
        let topics = self.topic_tags.iter().flatten().filter_map(|topic| topic.name.as_deref());
        let hints = self.hints.iter().flatten().map(|hint| html::paragraphs(hint).join("\n\n"));
        let keys = [
            ("number", json!(self.number())),
            ("title", json!(self.title)),
            ("difficulty", json!(self.known_difficulty())),
            ("topics", topics.collect()),
            ("statement", json!(self.content.as_deref().map(html::paragraphs))),
            ("hints", hints.collect()),
        ];
        let mut heading = Map::new();
        for (key, value) in keys {
            let is_empty = value.is_null() || value == json!([]);
            if !is_empty {
                heading.insert(key.into(), value);
            }
        }
        heading
    }

    fn number(&self) -> Option<u32> {
        match self.question_frontend_id.as_ref()? {
            Json::String(text) => text.parse().ok(),
            number => number.as_u64()?.try_into().ok(),
        }
    }

    fn known_difficulty(&self) -> Option<&'static str> {
        let given = self.difficulty.as_deref()?.to_lowercase();
        ["easy", "medium", "hard"].into_iter().find(|known| *known == given)
    }

    /// The example inputs, with the answers that the statement gives for them.
    fn examples(&self, signature: &Signature, notes: &mut Vec<String>) -> Vec<NewCase> {
        let text = self.example_text();
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let lines_per_example = match signature.shape() {
            Shape::Arguments { params, .. } => params.len().max(1),
            // The names of the calls, and their arguments.
            Shape::Calls(_) => 2,
        };
        let answers = self.stated_answers(signature);

        let mut cases = Vec::new();
        for (number, arguments) in (1..).zip(lines.chunks(lines_per_example)) {
            match signature.canonical_input(&format!("[{}]", arguments.join(","))) {
                Ok(input) => {
                    let expected = answers.get(&input).cloned();
                    cases.push(NewCase { name: format!("example-{number}"), input, expected });
                }
                Err(fault) => {
                    notes.push(format!("Example {number} does not fit the signature, and is left out: {fault}."));
                }
            }
        }
        let unanswered = cases.iter().filter(|case| case.expected.is_none()).count();
        if unanswered > 0 {
            let count = counted(unanswered, "case");
            notes.push(format!(r#"No answer was found for {count}; give each its "expected", or name a "reference"."#));
        }
        cases
    }

    /// The examples' arguments, one on each line, from whichever field the reply has.
    fn example_text(&self) -> String {
        if let Some(text) = &self.example_testcases {
            return text.clone();
        }
        if let Some(list) = &self.example_testcase_list {
            return list.join("\n");
        }
        self.sample_test_case.clone().unwrap_or_default()
    }

    /// By canonical input, so that no answer can land on another example.
    fn stated_answers(&self, signature: &Signature) -> HashMap<String, String> {
        let statement = html::plain(self.content.as_deref().unwrap_or_default());
        let mut answers = HashMap::new();
        for after_label in statement.split("\nInput").skip(1) {
            if let Ok(example) = pasted_example(signature, &format!("Input{after_label}"))
                && let Some(output) = &example.output
                && let Ok(answer) = pasted_answer(signature, &example.input, output)
            {
                answers.insert(example.input, answer);
            }
        }
        answers
    }
}
