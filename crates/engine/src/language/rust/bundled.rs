//! Explains why a problem needs rustc although the solution may be in another language.

use super::toolchain::RUSTC;
use judge_model::problem::{Catalogue, Content, Document, IndexedProblem, Signature, Source, rules_path};
use judge_model::support::machine_error;

/// Adds the reason to the error of a build that found no rustc, if `source` is a bundled reference or rules file.
/// Any other error is given back as it is.
pub fn explain_missing_rustc(
    error: anyhow::Error,
    catalogue: &Catalogue,
    signature: &Signature,
    source: &Source,
) -> anyhow::Error {
    if RUSTC.on_path().is_some() || !catalogue.ships(source) {
        return error;
    }
    let Some(file) = describe_bundled_file(catalogue, signature, source) else { return error };
    machine_error(format!(
        "{file} is written in Rust, so this problem needs rustc, or a judge built with `--features linked-catalogue`\n\
         {error:#}"
    ))
}

/// As in "the reference of two-sum". None for any file that the feature would not link.
fn describe_bundled_file(catalogue: &Catalogue, signature: &Signature, source: &Source) -> Option<String> {
    let is_source = |path: &str| catalogue.shipped_file(path) == Some(source.text.as_bytes());
    let entry: &str = signature.entry();
    for problem in catalogue.problems.iter().filter(|problem| problem.entry == entry) {
        let id = &problem.heading.id;
        if is_source(&rules_path(id)) {
            return Some(format!("the rules file of {id}"));
        }
        if reference_path(catalogue, problem).is_some_and(|path| is_source(&path)) {
            return Some(format!("the reference of {id}"));
        }
    }
    None
}

fn reference_path(catalogue: &Catalogue, problem: &IndexedProblem) -> Option<String> {
    let bytes = catalogue.shipped_file(&problem.path)?;
    let document = Document::parse(problem.path.clone(), Ok(bytes));
    let Content::Problem(file) = document.content() else { return None };
    file.reference.clone()
}
