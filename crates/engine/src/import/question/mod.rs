//! A reply of LeetCode's API, as a problem.

mod examples;
mod manual;
mod metadata;

use super::{Draft, html, statement};
use anyhow::{Context, Result, anyhow, bail};
use judge_model::problem::Signature;
use judge_model::value::Compare;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json, json};

/// LeetCode's longest statement has about a tenth of this.
const LONGEST_STATEMENT_KB: usize = 256;
const OTHER_CATEGORIES: [&str; 5] = ["database", "shell", "concurrency", "javascript", "pandas"];

/// A reply holds only what was asked for, and null for what is withheld.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    question_frontend_id: Option<Json>,
    pub title_slug: Option<String>,
    title: Option<String>,
    difficulty: Option<String>,
    category_title: Option<String>,
    is_paid_only: Option<bool>,
    content: Option<String>,
    translated_content: Option<String>,
    hints: Option<Vec<String>>,
    topic_tags: Option<Vec<Topic>>,
    code_snippets: Option<Vec<Snippet>>,
    example_testcases: Option<String>,
    example_testcase_list: Option<Vec<String>>,
    sample_test_case: Option<String>,
    #[serde(default)]
    meta_data: Json,
}

#[derive(Deserialize)]
struct Topic {
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Snippet {
    lang_slug: Option<String>,
    code: Option<String>,
}

/// Why a question makes no problem worth having.
#[derive(Clone, Copy, PartialEq)]
pub enum Unfit {
    NotAlgorithm,
    /// Its statement is withheld.
    Paid,
}

/// An error names the key at fault.
fn deserialize<T: DeserializeOwned>(json: &Json) -> Result<T> {
    Ok(serde_path_to_error::deserialize(json)?)
}

/// The replies in a file, which holds one, or one on each line.
pub fn replies(text: &str) -> Result<Vec<Json>> {
    let replies: Result<Vec<Json>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    match replies {
        Ok(replies) if replies.is_empty() => bail!("it is empty; save the reply of LeetCode's API in it"),
        Ok(replies) => Ok(replies),
        Err(error) => bail!("it is not JSON: {error}; save the reply of LeetCode's API as it is"),
    }
}

impl Question {
    /// None if the reply holds no question. People save the whole of it, or only a part.
    pub fn within(reply: &Json) -> Result<Option<Self>> {
        for candidate in [&reply["data"]["question"], &reply["question"], reply] {
            if !candidate["metaData"].is_null() || candidate["isPaidOnly"] == true {
                return deserialize(candidate).map(Some);
            }
        }
        Ok(None)
    }

    pub fn unfit(&self) -> Option<Unfit> {
        let category = self.category_title.as_deref().unwrap_or_default().to_lowercase();
        if OTHER_CATEGORIES.contains(&category.as_str()) || metadata::is_of_another_kind(&self.meta_data) {
            return Some(Unfit::NotAlgorithm);
        }
        (self.is_paid_only == Some(true) && self.statement().is_none()).then_some(Unfit::Paid)
    }

    /// `id` replaces the question's own.
    pub fn draft(&self, id: Option<&str>) -> Result<Draft> {
        if self.unfit() == Some(Unfit::NotAlgorithm) {
            bail!("it is no algorithm problem, and names no function that the judge can call; choose another");
        }
        let texts = self.hints.iter().flatten().map(String::as_str).chain(self.statement());
        if texts.map(str::len).sum::<usize>() > LONGEST_STATEMENT_KB << 10 {
            bail!(
                "its statement and hints are over the limit of {LONGEST_STATEMENT_KB} KB; shorten them, or use --signature"
            );
        }
        let id = id.or(self.title_slug.as_deref()).context("it has no titleSlug; give an id with --id")?;
        let mut notes = Vec::new();
        let (signature, compare) = self.signature(&mut notes)?;
        let cases = examples::cases(self, &signature, &mut notes);
        let paragraphs = self.statement().map(html::paragraphs).unwrap_or_default();
        let mut draft =
            Draft { heading: self.heading(&paragraphs), cases, ..Draft::new(id.into(), signature, compare, notes) };
        if paragraphs.is_empty() {
            draft.note_what_no_statement_tells();
            return Ok(draft);
        }
        let inputs: Vec<_> =
            draft.cases.iter().filter_map(|case| draft.signature.parse_input(&case.input).ok()).collect();
        let mut reading = statement::read(&paragraphs, &draft.signature, &inputs, &mut draft.compare);
        if self.statement() != self.content.as_deref() {
            reading
                .imported
                .promises
                .push("The prose is not in English, so it may promise more than is listed.".into());
        }
        draft.constraints = reading.constraints;
        draft.imported = Some(reading.imported);
        Ok(draft)
    }

    fn signature(&self, notes: &mut Vec<String>) -> Result<(Signature, Compare)> {
        let metadata = metadata::parsed(&self.meta_data).context("metaData")?;
        if metadata["manual"] == true {
            if let Some(signature) = manual::signature(self, &metadata) {
                return Ok((signature, Compare::default()));
            }
            if !manual::agrees_with_starter(self, &metadata) {
                notes.push(
                    "The question is marked manual, so its parameters may not be the function's; compare them.".into(),
                );
            }
        }
        metadata::signature(&metadata, notes)
            .map_err(|error| anyhow!("metaData: {error}; try --signature with its starter"))
    }

    /// Its HTML. Some questions of leetcode.cn have none in English.
    fn statement(&self) -> Option<&str> {
        let is_there = |html: &&str| !html.trim().is_empty() && !html.contains("English description is not available");
        [&self.content, &self.translated_content].into_iter().filter_map(Option::as_deref).find(is_there)
    }

    fn heading(&self, statement: &[String]) -> Map<String, Json> {
        let topics = self.topic_tags.iter().flatten().filter_map(|topic| topic.name.as_deref());
        let hints = self.hints.iter().flatten().map(|hint| html::paragraphs(hint).join("\n\n"));
        let keys = [
            ("number", json!(self.number())),
            ("title", json!(self.title.as_deref().map(str::trim))),
            ("difficulty", json!(self.known_difficulty())),
            ("topics", topics.collect()),
            ("statement", json!(statement)),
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
}
