//! Checks a problem file and its cases files, and joins them into a `Problem`.

use super::file::{CaseEntry, ProblemFile, Recipe, Size, Statement};
use super::{
    Case, Constraints, Content, Document, Name, Origin, Param, Problem, Shape, Signature, name_key, rules_path,
};
use crate::support::text::{did_you_mean, shortened};
use crate::value::{Compare, Fault, Type};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::HashMap;

const MOST_FAULTS: usize = 10;

pub fn load(document: &Document, extensions: &[&Document], origin: Origin) -> Result<Problem> {
    let file = match document.content() {
        Content::Problem(file) => file,
        Content::Cases(file) => bail!("{}: it extends `{}`, and there is no such problem", document.path, file.extends),
        Content::Broken { message, .. } => bail!("{message}"),
    };
    let (signature, constraints) = check_heading(file).with_context(|| document.path.clone())?;
    let cases = read_cases(&signature, &file.compare, &[&[document], extensions].concat())?;
    let by_default = constraints.declared && file.reference.is_some();
    Ok(Problem {
        id: file.id.clone(),
        number: file.number,
        title: file.title.clone().unwrap_or_else(|| file.id.clone()),
        difficulty: file.difficulty,
        topics: file.topics.clone(),
        lists: file.lists.clone(),
        statement: match &file.statement {
            Some(Statement::Whole(text)) => text.clone(),
            Some(Statement::Paragraphs(paragraphs)) => paragraphs.join("\n\n"),
            None => String::new(),
        },
        hints: file.hints.clone(),
        signature,
        compare: file.compare.clone(),
        limits: file.limits,
        goal: file.goal.clone(),
        constraints,
        kinds: file.kinds.clone(),
        generated: file.generated.clone().unwrap_or_else(|| if by_default { default_recipes() } else { Vec::new() }),
        cases,
        rules: origin.read(&rules_path(&file.id))?,
        reference: file.reference.clone(),
        origin,
        path: document.path.clone(),
    })
}

/// Small inputs find most mistakes and cost little, so they are the most.
fn default_recipes() -> Vec<Recipe> {
    let recipe = |(size, count)| Recipe { size, kind: None, count, seed: 0, weight: None };
    [(Size::Small, Some(120)), (Size::Medium, Some(24)), (Size::Largest, None)].map(recipe).into()
}

fn check_heading(file: &ProblemFile) -> Result<(Signature, Constraints)> {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    ensure!(
        file.id.bytes().all(plain) && file.id.starts_with(char::is_alphanumeric) && file.id.len() <= 100,
        "id: {:?} cannot be an id; use up to 100 letters, digits, - and _",
        shortened(&file.id, 60)
    );
    ensure!((1..=600_000).contains(&file.limits.time_ms), "limits.time_ms: give a time from 1 to 600000");
    ensure!((16..=65_536).contains(&file.limits.memory_mb), "limits.memory_mb: give a size from 16 to 65536");
    let signature = file.signature().context("a problem has either `function` or `class`; give one of them")?;
    check_signature(&signature)?;
    check_compare(&signature, &file.compare)?;
    let constraints = Constraints::new(&signature, file.constraints.as_ref()).map_err(|message| anyhow!(message))?;
    let params = || {
        constraints.groups[0]
            .params
            .iter()
            .map(|(param, _)| &*param.name)
            .chain(constraints.is_design.then_some("calls"))
    };
    for name in file.goal.n.iter().flat_map(|n| n.names()) {
        ensure!(
            params().any(|known| known == name),
            "goal.n: `{name}` is no parameter{}",
            did_you_mean(name, params())
        );
    }
    let measured = file.goal.n.iter().flat_map(|n| n.names()).map(str::to_owned).collect();
    Ok((signature, Constraints { measured, ..constraints }))
}

fn ensure_distinct<'a>(names: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut seen = std::collections::HashSet::new();
    for name in names {
        ensure!(seen.insert(name_key(name)), "the name `{name}` is used twice; rename one");
        ensure!(seen.len() <= 100, "there are over 100 parameters or methods; use fewer");
    }
    Ok(())
}

fn can_be_board(kind: &Type) -> bool {
    kind.depth() == 2 || *kind == Type::String.array()
}

fn check_params(params: &[Param]) -> Result<()> {
    ensure_distinct(params.iter().map(|param| &*param.name))?;
    for (index, Param { name, kind, board, node_of, .. }) in params.iter().enumerate() {
        ensure!(*kind != Type::Void, "parameter `{name}`: it cannot be void; give it a type");
        ensure!(!board || can_be_board(kind), "parameter `{name}`: a board has a type such as integer[][] or string[]");
        let is_tree = |tree: &Name| {
            params[..index].iter().any(|other| other.name == *tree && *other.written_as() == Type::TreeNode)
        };
        ensure!(
            node_of.as_ref().is_none_or(|tree| *kind == Type::TreeNode && is_tree(tree)),
            "parameter `{name}`: `node_of` belongs on a TreeNode, and names an earlier TreeNode"
        );
    }
    Ok(())
}

fn check_signature(signature: &Signature) -> Result<()> {
    match signature {
        Signature::Function(function) => {
            check_params(&function.params)?;
            if let Some(name) = &function.mutates {
                let advice = did_you_mean(name, function.params.iter().map(|param| &*param.name));
                ensure!(function.mutated().is_some(), "function.mutates: `{name}` is no parameter{advice}");
            }
            ensure!(
                *function.answer_type() != Type::Void,
                "function: it gives no answer; add `returns`, or `mutates` with a parameter's name"
            );
            ensure!(
                !function.returns_board || can_be_board(&function.returns),
                "function.returns_board: it needs a type such as integer[][]"
            );
            ensure!(
                !function.returns_node || function.returns == Type::TreeNode,
                "function.returns_node: it needs the type TreeNode"
            );
        }
        Signature::Class(class) => {
            check_params(&class.constructor)?;
            class.methods.iter().try_for_each(|method| check_params(&method.params))?;
            ensure_distinct(class.methods.iter().map(|method| &*method.name).chain([&*class.name, "new"]))?;
            let undoes = class.round_trip().is_some_and(|(there, back)| match (&there.params[..], &back.params[..]) {
                ([original], [encoded]) => original.kind == back.returns && encoded.kind == there.returns,
                _ => false,
            });
            ensure!(
                class.round_trip.is_none() || (undoes && class.constructor.is_empty()),
                "class.round_trip: name two methods of one parameter, each returning what the other takes, and give the constructor none"
            );
        }
    }
    Ok(())
}

fn check_compare(signature: &Signature, compare: &Compare) -> Result<()> {
    ensure!(compare.tolerance() >= 0.0, "compare.tolerance: give a number from 0 up");
    let levels = |kind: &Type| kind.depth() + usize::from(*kind.base() == Type::ListNode);
    let deepest = match signature.shape() {
        Shape::Arguments { answer, .. } => levels(answer),
        Shape::Calls(class) => class.methods.iter().map(|method| levels(&method.returns)).max().unwrap_or(0),
    };
    if let Some(depth) = compare.unordered.iter().find(|&&depth| depth >= deepest) {
        bail!("compare.unordered: the answer has no list at depth {depth}; 0 is the outermost");
    }
    let has_prefix = signature.function().is_some_and(|function| {
        function.mutates.is_some() && function.returns == Type::Integer && function.answer_type().item().is_some()
    });
    ensure!(
        !compare.prefix || has_prefix,
        "compare.prefix: it needs a function that returns an integer and `mutates` an array"
    );
    Ok(())
}

fn read_cases(signature: &Signature, compare: &Compare, documents: &[&Document]) -> Result<Vec<Case>> {
    let (mut cases, mut faults, mut homes) = (Vec::new(), Vec::new(), HashMap::new());
    let mut number = 0;
    for document in documents {
        let entries = match document.content() {
            Content::Problem(file) => &file.cases,
            Content::Cases(file) => &file.cases,
            Content::Broken { message, .. } => {
                faults.push(message.clone());
                continue;
            }
        };
        for entry in entries {
            number += 1;
            let name = entry.name.clone().unwrap_or_else(|| format!("case-{number}"));
            let case = match homes.insert(name.clone(), &document.path) {
                Some(home) => {
                    Err(Fault::at(entry.input.get(), format!("{home} already has a case of this name; rename one")))
                }
                None => read_case(signature, compare, entry, &name),
            };
            match case {
                Ok(case) => cases.push(Case { hidden: case.hidden || document.path.ends_with(".hidden.json"), ..case }),
                Err(fault) if faults.len() < MOST_FAULTS => {
                    let position = document.position(fault.offset_in(document.text()).unwrap_or(0));
                    faults.push(format!("{position}: case {:?}: {fault}", shortened(&name, 60)));
                }
                Err(_) => break,
            }
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(cases)
}

fn read_case(signature: &Signature, compare: &Compare, entry: &CaseEntry, name: &str) -> Result<Case, Fault> {
    let input = signature.canonical_input(entry.input.get())?;
    let answers = match (entry.expected, &entry.any_of) {
        (Some(answer), Some(_)) => return Err(Fault::at(answer.get(), "give `expected` or `any_of`, not both")),
        (None, Some(answers)) if answers.is_empty() => {
            return Err(Fault::at(entry.input.get(), "`any_of` is empty; list an answer"));
        }
        (None, Some(answers)) => answers.clone(),
        (answer, None) => Vec::from_iter(answer),
    };
    let place = if compare.prefix { "expected (the first k items)" } else { "expected" };
    let canonical = |answer: &&serde_json::value::RawValue| {
        signature.canonical_answer(&input, answer.get()).map(Into::into).map_err(|fault| fault.within(place))
    };
    Ok(Case {
        expected: answers.iter().map(canonical).collect::<Result<_, _>>()?,
        hidden: entry.hidden,
        weight: entry.weight.map_or(1.0, |weight| weight.0),
        ..Case::unanswered(name, &input)
    })
}
