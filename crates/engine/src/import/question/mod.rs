//! A saved reply of LeetCode's API, as a problem.

use super::{Draft, html, pasted_answer, pasted_example};
use anyhow::{Context, Result, anyhow};
use judge_model::problem::NewCase;
use judge_model::problem::{Class, Function, Method, Name, Param, Shape, Signature};
use judge_model::support::text::counted;
use judge_model::value::{Compare, Type};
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

/// A function, a method or a constructor.
#[derive(Default, Deserialize)]
struct Callable {
    name: Option<Name>,
    #[serde(default)]
    params: Vec<Json>,
    #[serde(rename = "return")]
    returns: Option<Returned>,
    output: Option<Output>,
}

#[derive(Deserialize)]
struct Returned {
    #[serde(rename = "type")]
    kind: Type,
}

#[derive(Deserialize)]
struct Output {
    paramindex: Option<usize>,
    size: Option<Json>,
}

#[derive(Deserialize)]
struct Design {
    classname: Name,
    #[serde(default)]
    constructor: Callable,
    methods: Vec<Callable>,
}

fn read<T: DeserializeOwned>(json: &Json) -> Result<T> {
    Ok(serde_path_to_error::deserialize(json)?)
}

impl Callable {
    fn params(&self) -> Result<Vec<Param>> {
        // A parameter with a `lang` exists only in that language, as the length of a C array does.
        let shared = self.params.iter().filter(|param| param["lang"].is_null());
        shared.map(|param| read(&json!({"name": param["name"], "type": param["type"]}))).collect()
    }

    fn method(&self) -> Result<Method> {
        let name = self.name.clone().context("it names no function; database and shell questions cannot be judged")?;
        let returns = self.returns.as_ref().map_or(Type::Void, |returned| returned.kind.clone());
        Ok(Method { name, params: self.params()?, returns })
    }
}

fn signature(meta: &Json, notes: &mut Vec<String>) -> Result<(Signature, Compare)> {
    if meta["manual"] == true {
        notes.push("The question is marked manual, so its parameters may not be the function's; compare them.".into());
    }
    if !meta["classname"].is_null() && !meta["methods"].is_null() {
        let Design { classname: name, constructor, methods } = read(meta)?;
        let methods = methods.iter().map(Callable::method).collect::<Result<_>>()?;
        let class = Class { name, constructor: constructor.params()?, methods, round_trip: None };
        return Ok((Signature::Class(class), Compare::default()));
    }
    let callable: Callable = read(meta)?;
    let Method { name, params, returns } = callable.method()?;
    let mut mutated = callable.output.as_ref().and_then(|output| output.paramindex);
    if mutated.is_none() && returns == Type::Void {
        notes.push(
            r#"The function returns nothing, so its first parameter is taken for the answer; see "mutates"."#.into(),
        );
        mutated = Some(0);
    }
    let mutates = mutated.map(|index| params.get(index).context("`output` names no parameter")).transpose()?;
    let mutates = mutates.map(|param| param.name.clone());
    let prefix = mutates.is_some() && callable.output.is_some_and(|output| output.size == Some("ret".into()));
    let function = Function { name, params, returns, returns_board: false, returns_node: false, mutates };
    Ok((Signature::Function(function), Compare { prefix, ..Compare::default() }))
}

/// `id` replaces the question's own.
pub fn from_question(text: &str, id: Option<&str>) -> Result<Draft> {
    let reply: Json =
        serde_json::from_str(text).context("it is not JSON; save the reply of LeetCode's API as it is")?;
    let places = [&reply["data"]["question"], &reply["question"], &reply];
    let question = places.into_iter().find(|place| !place["metaData"].is_null());
    let question: Question =
        read(question.context("it has no data.question.metaData; save a reply that has, or use --signature")?)?;
    let mut notes = Vec::new();
    let meta = question.meta_data.as_str().map_or(Ok(question.meta_data.clone()), serde_json::from_str);
    let (signature, compare) = (meta.map_err(Into::into))
        .and_then(|meta| signature(&meta, &mut notes))
        .map_err(|error| anyhow!("metaData: {error}; try --signature with the Rust starter"))?;
    let id = id.or(question.title_slug.as_deref()).context("it has no titleSlug; give an id with --id")?;
    let cases = question.examples(&signature, &mut notes);
    Ok(Draft { heading: question.heading(), cases, ..Draft::new(id.into(), signature, compare, notes) })
}

impl Question {
    fn heading(&self) -> Map<String, Json> {
        let number =
            self.question_frontend_id.as_ref().and_then(|id| id.to_string().trim_matches('"').parse::<u32>().ok());
        let difficulty = self.difficulty.as_deref().map(str::to_lowercase);
        let topics = self.topic_tags.iter().flatten().filter_map(|topic| topic.name.as_deref());
        let hints = self.hints.iter().flatten().map(|hint| html::paragraphs(hint).join("\n\n"));
        let keys = [
            ("number", json!(number)),
            ("title", json!(self.title)),
            ("difficulty", json!(difficulty.filter(|level| ["easy", "medium", "hard"].contains(&level.as_str())))),
            ("topics", topics.collect()),
            ("statement", json!(self.content.as_deref().map(html::paragraphs))),
            ("hints", hints.collect()),
        ];
        let given = keys.into_iter().filter(|(_, value)| !value.is_null() && *value != json!([]));
        given.map(|(key, value)| (key.to_owned(), value)).collect()
    }

    /// The example inputs, with the answers that the statement gives for them.
    fn examples(&self, signature: &Signature, notes: &mut Vec<String>) -> Vec<NewCase> {
        let listed = self.example_testcase_list.as_ref().map(|list| list.join("\n"));
        let text = self.example_testcases.clone().or(listed).or(self.sample_test_case.clone()).unwrap_or_default();
        let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
        let each = if let Shape::Arguments { params, .. } = signature.shape() { params.len().max(1) } else { 2 };
        let (answers, mut cases) = (self.stated_answers(signature), Vec::new());
        for (number, arguments) in (1..).zip(lines.chunks(each)) {
            match signature.canonical_input(&format!("[{}]", arguments.join(","))) {
                Ok(input) => {
                    let expected = answers.get(&input).cloned();
                    cases.push(NewCase { name: format!("example-{number}"), input, expected });
                }
                Err(fault) => {
                    notes.push(format!("Example {number} does not fit the signature, and is left out: {fault}."))
                }
            }
        }
        let open = cases.iter().filter(|case| case.expected.is_none()).count();
        if open > 0 {
            let open = counted(open, "case");
            notes.push(format!(r#"No answer was found for {open}; give each its "expected", or name a "reference"."#));
        }
        cases
    }

    /// By canonical input, so that no answer can land on another example.
    fn stated_answers(&self, signature: &Signature) -> HashMap<String, String> {
        let statement = html::plain(self.content.as_deref().unwrap_or_default());
        let answered = |example: &str| {
            let example = pasted_example(signature, &format!("Input{example}")).ok()?;
            let answer = pasted_answer(signature, &example.input, &example.output?).ok()?;
            Some((example.input, answer))
        };
        statement.split("\nInput").skip(1).filter_map(answered).collect()
    }
}
