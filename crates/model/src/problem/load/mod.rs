//! Checks a problem file and its cases files, and joins them into a `Problem`.

mod cases;
mod checks;
mod structure_checks;

use super::file::{ProblemFile, Recipe, Size, Statement};
use super::{Content, Document, Heading, Origin, Problem, rules_path};
use anyhow::{Context, Result, bail};

const USUAL_SWEEP: u16 = 6000;
/// Each question to an oracle goes through two other processes.
const SWEEP_WITH_ORACLE: u16 = 600;

pub fn load(document: &Document, extensions: &[&Document], origin: Origin) -> Result<Problem> {
    let file = match document.content() {
        Content::Problem(file) => file,
        Content::Cases(file) => bail!("{}: it extends `{}`, and there is no such problem", document.path, file.extends),
        Content::Broken { message, .. } => bail!("{message}"),
    };
    let (signature, constraints) = checks::check_problem(file).with_context(|| document.path.clone())?;

    let mut documents = vec![document];
    documents.extend(extensions);
    let cases = cases::read_cases(&signature, &file.compare, &documents)?;

    let usual_sweep = if signature.oracle().is_some() { SWEEP_WITH_ORACLE } else { USUAL_SWEEP };
    let Heading { id, number, title, difficulty, topics, tags, lists, places } = file.heading();
    Ok(Problem {
        id,
        number,
        title,
        difficulty,
        topics,
        tags,
        lists,
        places,
        statement: statement(file),
        hints: file.hints.clone(),
        signature,
        compare: file.compare.clone(),
        limits: file.limits,
        goal: file.goal.clone(),
        constraints,
        kinds: file.kinds.clone(),
        generated: recipes(file),
        sweep: file.sweep.unwrap_or(usual_sweep).into(),
        complete_constraints: file.complete_constraints,
        imported: file.imported.clone(),
        cases,
        rules: origin.read(&rules_path(&file.id))?,
        reference: file.reference.clone(),
        origin,
        path: document.path.clone(),
        is_as_shipped: false,
    })
}

fn statement(file: &ProblemFile) -> String {
    match &file.statement {
        Some(Statement::Whole(text)) => text.clone(),
        Some(Statement::Paragraphs(paragraphs)) => paragraphs.join("\n\n"),
        None => String::new(),
    }
}

fn recipes(file: &ProblemFile) -> Vec<Recipe> {
    if let Some(recipes) = &file.generated {
        return recipes.clone();
    }
    let can_generate = file.constraints.is_some() && (file.reference.is_some() || file.imported.is_some());
    if !can_generate {
        return Vec::new();
    }
    // Small inputs find most mistakes and cost little, so most cases are small.
    let recipe = |size, count| Recipe { size, kind: None, count, seed: 0, weight: None };
    vec![recipe(Size::Small, Some(120)), recipe(Size::Medium, Some(24)), recipe(Size::Largest, None)]
}
