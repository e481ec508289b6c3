//! What a language must do for rules files to be written in it. `judging/rules.rs` has the requests of their workers.

use super::{Built, LANGUAGES, Language, Tools, language_of};
use anyhow::Result;
use judge_model::problem::{Problem, Signature, Source, rules_path};
use std::path::Path;

/// The functions that any rules file may define. Those of an oracle come on top.
pub const RULES: [&str; 4] = ["validate", "generate", "check", "explain"];

pub trait RulesLanguage: Language {
    /// Those of `RULES` that a file defines. One that cannot be read defines all, so that building it shows its error.
    fn defined_rules(&self, text: &str) -> Vec<&'static str>;

    /// Tells a solution that has a helper called `check` from a rules file in the wrong folder.
    fn looks_like_solution(&self, text: &str) -> bool;

    /// `signature` is the problem's own, with its secret parameters.
    fn build_rules(&self, tools: &Tools, signature: &Signature, source: &Source) -> Result<Built>;

    /// The code that decides what a rules file generates, where `Key::of_computed` does not cover it already.
    fn rules_driver_text(&self) -> String {
        String::new()
    }
}

/// None if no rules file can have this path's extension.
pub fn rules_language_of(path: impl AsRef<Path>) -> Option<&'static dyn RulesLanguage> {
    language_of(path)?.for_rules()
}

pub fn defined_rules(source: &Source) -> Vec<&'static str> {
    match rules_language_of(&source.path) {
        Some(language) => language.defined_rules(&source.text),
        None => Vec::new(),
    }
}

/// All of a problem's rules that the key of something generated must hold.
pub fn rules_for_key(problem: &Problem) -> String {
    let Some(source) = &problem.rules else { return String::new() };
    let driver = rules_language_of(&source.path).map(RulesLanguage::rules_driver_text);
    driver.unwrap_or_default() + &source.text
}

/// Where a workspace keeps a problem's rules in this language.
pub fn rules_path_in(language: &dyn Language, id: &str) -> String {
    Path::new(&rules_path(id)).with_extension(language.extensions()[0]).to_string_lossy().into_owned()
}

/// The same for each language that rules can be written in.
pub fn rules_paths(id: &str) -> Vec<String> {
    let languages = LANGUAGES.iter().filter(|language| language.for_rules().is_some());
    languages.map(|language| rules_path_in(*language, id)).collect()
}
