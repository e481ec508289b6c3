//! A source file, paired with its problem and its language.

use crate::language::{LANGUAGES, Language, language_of};
use anyhow::{Result, bail};
use judge_model::problem::{Origin, Problem, Source, folder_name};
use std::sync::Arc;

#[derive(Clone)]
pub struct Solution {
    pub problem: Arc<Problem>,
    pub source: Source,
    pub language: &'static dyn Language,
}

impl Solution {
    pub fn new(problem: &Arc<Problem>, source: Source) -> Result<Self> {
        let Some(language) = language_of(&source.path) else {
            let extensions: Vec<&str> = LANGUAGES.iter().map(|language| language.extensions()[0]).collect();
            let extensions = extensions.join(", .");
            bail!("{} is in no language that the judge knows; its name must end in .{extensions}", source.path);
        };
        Ok(Self { problem: problem.clone(), source, language })
    }

    pub fn reference(problem: &Arc<Problem>) -> Result<Self> {
        Self::new(problem, problem.reference_source()?)
    }

    /// The solutions that `origin` holds in a problem's folder, or in `subfolder` of it, such as `/wrong`.
    pub fn shipped(problem: &Arc<Problem>, origin: &Origin, subfolder: &str) -> Result<Vec<Self>> {
        let folder = format!("solutions/{}{subfolder}", folder_name(&problem.id));
        let mut solutions = Vec::new();
        for path in origin.list(&folder) {
            let is_solution = language_of(&path).is_some() && !path.ends_with("/mod.rs");
            if is_solution && let Some(source) = origin.read(&path)? {
                solutions.push(Self::new(problem, source)?);
            }
        }
        Ok(solutions)
    }
}
