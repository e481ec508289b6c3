//! An assignment file, checked against the workspace.

use crate::language::{LANGUAGES, Language};
use crate::workspace::Workspace;
use anyhow::{Context, Result, bail, ensure};
use chrono::{DateTime, FixedOffset};
use judge_model::assignment::{AssignmentFile, GroupEntry, Marking, Points, ProblemEntry};
use judge_model::problem::{FileKind, Problem};
use judge_model::support::files;
use judge_model::support::text::{did_you_mean, shortened};
use serde::Serialize;
use std::path::Path;
use std::sync::Arc;

const MOST_PROBLEMS: usize = 1000;
const MOST_GROUPS: usize = 100;
const MOST_ERRORS: usize = 20;

pub struct Assignment {
    /// The file, for messages.
    pub path: String,
    pub title: String,
    pub problems: Vec<AssignedProblem>,
    /// None if all are allowed.
    pub languages: Option<Vec<&'static dyn Language>>,
    pub seed: u64,
    pub due: Option<DateTime<FixedOffset>>,
}

pub struct AssignedProblem {
    pub problem: Arc<Problem>,
    pub points: f64,
    pub marking: Marking,
    pub require_goal: bool,
    /// None for the usual ones.
    pub groups: Option<Vec<Group>>,
}

#[derive(Clone, Serialize)]
pub struct Group {
    pub name: String,
    pub points: f64,
    pub cases: Vec<Selector>,
    /// The names of earlier groups that must pass too.
    pub needs: Vec<String>,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Selector {
    Kind(CaseKind),
    /// `*` stands for anything.
    Name(String),
}

/// Each case is of one kind. They are in the order in which they are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CaseKind {
    Examples,
    Edge,
    Small,
    Large,
}

impl CaseKind {
    pub const ALL: [Self; 4] = [Self::Examples, Self::Edge, Self::Small, Self::Large];

    pub fn name(self) -> &'static str {
        match self {
            Self::Examples => "examples",
            Self::Edge => "edge",
            Self::Small => "small",
            Self::Large => "large",
        }
    }
}

impl Selector {
    pub fn selects(&self, kind: CaseKind, name: &str) -> bool {
        match self {
            Self::Kind(own) => *own == kind,
            Self::Name(pattern) => matches_pattern(pattern, name),
        }
    }
}

fn matches_pattern(pattern: &str, name: &str) -> bool {
    let Some((start, after_first_star)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = after_first_star.rsplit_once('*').unwrap_or(("", after_first_star));
    let Some(mut rest) = name.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)) else { return false };
    for piece in middle.split('*') {
        let Some((_, after_piece)) = rest.split_once(piece) else { return false };
        rest = after_piece;
    }
    true
}

impl Assignment {
    /// The error has a line for each thing that is wrong.
    pub fn read(path: &Path, workspace: &Workspace) -> Result<Self> {
        let shown = files::shown(path);
        let file = AssignmentFile::parse(&shown, &files::read_bytes(path, AssignmentFile::LARGEST_MB)?)?;
        ensure!(
            (1..=MOST_PROBLEMS).contains(&file.problems.len()),
            "{shown}: problems: give from 1 to {MOST_PROBLEMS}, such as {{\"id\": \"two-sum\", \"points\": 10}}"
        );

        let mut errors = Vec::new();
        let mut problems: Vec<AssignedProblem> = Vec::new();
        for (index, entry) in file.problems.iter().enumerate() {
            match assigned_problem(entry, &file, workspace) {
                Ok(new) if problems.iter().any(|earlier| earlier.problem.id == new.problem.id) => {
                    errors.push(format!("problems[{index}]: {} is assigned twice; remove one", new.problem.id));
                }
                Ok(new) => problems.push(new),
                Err(error) => errors.push(format!("problems[{index}]: {error:#}")),
            }
        }
        let languages = file.languages.as_deref().map(allowed_languages).transpose();
        errors.extend(languages.as_ref().err().map(|error| format!("languages: {error}")));
        let due = file.due.as_deref().map(deadline).transpose();
        errors.extend(due.as_ref().err().map(|error| format!("due: {error}")));
        let lines: Vec<String> = errors.iter().take(MOST_ERRORS).map(|error| format!("{shown}: {error}")).collect();
        ensure!(lines.is_empty(), "{}", lines.join("\n"));

        let title = match file.title {
            Some(title) if !title.trim().is_empty() => title.trim().into(),
            _ => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        };
        Ok(Self { path: shown, title, problems, languages: languages?, seed: file.seed, due: due? })
    }

    pub fn points(&self) -> f64 {
        to_hundredths(self.problems.iter().map(|assigned| assigned.points).sum())
    }

    pub fn entry(&self, id: &str) -> Option<&AssignedProblem> {
        self.problems.iter().find(|assigned| assigned.problem.id == id)
    }
}

/// Points are hundredths, and a sum of floats need not be.
fn to_hundredths(sum: f64) -> f64 {
    (sum * 100.0).round() / 100.0
}

fn assigned_problem(entry: &ProblemEntry, file: &AssignmentFile, workspace: &Workspace) -> Result<AssignedProblem> {
    ensure!(FileKind::of(&entry.id).is_none(), "id: give the problem's id, and put its file in problems/");
    let problem = workspace.problem(entry.id.trim())?;
    let groups = entry.groups.as_deref().map(|entries| named_groups(entries, &problem)).transpose()?;
    let marking = match (entry.marking, &groups) {
        (None | Some(Marking::Groups), Some(_)) => Marking::Groups,
        (Some(_), Some(_)) => bail!("its `marking` has no use for `groups`; remove one of them"),
        (own, None) => own.unwrap_or(file.marking),
    };
    let of_groups = groups.as_ref().map(|groups| to_hundredths(groups.iter().map(|group| group.points).sum()));
    let points = match (entry.points, of_groups) {
        (Some(Points(points)), Some(sum)) if points != sum => {
            bail!("its groups add up to {sum} points, and not to {points}; change them, or leave out its `points`")
        }
        (Some(Points(points)), _) | (None, Some(points)) => points,
        (None, None) => bail!("{} has no points; add them, as in \"points\": 10", problem.id),
    };
    ensure!(points > 0.0, "points: {} is worth nothing; give it points, or remove it", problem.id);
    let require_goal = entry.require_goal.unwrap_or(file.require_goal);
    Ok(AssignedProblem { problem, points, marking, require_goal, groups })
}

fn named_groups(entries: &[GroupEntry], problem: &Problem) -> Result<Vec<Group>> {
    ensure!((1..=MOST_GROUPS).contains(&entries.len()), "groups: give from 1 to {MOST_GROUPS}, or leave the key out");
    let mut groups = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        groups.push(named_group(entry, &groups, problem).with_context(|| format!("groups[{index}]"))?);
    }
    Ok(groups)
}

fn named_group(entry: &GroupEntry, earlier: &[Group], problem: &Problem) -> Result<Group> {
    let GroupEntry { name, points: Points(points), cases, needs } = entry;
    let earlier_names = || earlier.iter().map(|group| group.name.as_str());
    ensure!(!name.trim().is_empty(), "its name is empty; give it one");
    ensure!(earlier_names().all(|other| other != name), "two groups are called `{}`; rename one", shortened(name, 60));
    for needed in needs {
        ensure!(
            earlier_names().any(|other| other == needed),
            "needs: no group above this one is called `{}`{}",
            shortened(needed, 60),
            did_you_mean(needed, earlier_names())
        );
    }
    let texts = cases.as_deref().unwrap_or(std::slice::from_ref(name));
    ensure!(!texts.is_empty(), "cases: it is empty; name some");
    let cases = texts.iter().map(|text| selector(text, problem)).collect::<Result<_>>()?;
    Ok(Group { name: name.clone(), points: *points, cases, needs: needs.clone() })
}

fn selector(text: &str, problem: &Problem) -> Result<Selector> {
    if let Some(kind) = CaseKind::ALL.into_iter().find(|kind| kind.name() == text) {
        return Ok(Selector::Kind(kind));
    }
    let written = || problem.cases.iter().map(|case| case.name.as_str());
    // The generated cases do not exist yet, so a pattern for them is checked when they do.
    let may_be_generated = text.starts_with("generated") || text.starts_with('*');
    if may_be_generated || written().any(|name| matches_pattern(text, name)) {
        return Ok(Selector::Name(text.into()));
    }
    let mut advice = did_you_mean(text, written().chain(CaseKind::ALL.map(CaseKind::name)));
    if advice.is_empty() {
        advice = "; in `cases`, give names of cases, or examples, edge, small or large".into();
    }
    bail!("{} has no case `{}`{advice}", problem.id, shortened(text, 60))
}

fn allowed_languages(names: &[String]) -> Result<Vec<&'static dyn Language>> {
    ensure!(!names.is_empty(), "it is empty; name some, or leave the key out to allow all");
    let known: Vec<&str> = LANGUAGES.iter().map(|language| language.name()).collect();
    let mut allowed: Vec<&dyn Language> = Vec::new();
    for name in names {
        let typed = name.trim().to_lowercase();
        let is_meant = |language: &&dyn Language| {
            [&[language.name()], language.nicknames(), language.extensions()].concat().contains(&typed.as_str())
        };
        let Some(language) = LANGUAGES.iter().copied().find(is_meant) else {
            bail!("there is no language `{}`; choose among {}", shortened(name, 60), known.join(", "));
        };
        if allowed.iter().all(|other| other.name() != language.name()) {
            allowed.push(language);
        }
    }
    Ok(allowed)
}

fn deadline(text: &str) -> Result<DateTime<FixedOffset>> {
    let Ok(time) = text.parse() else {
        bail!("`{}` is no time with seconds and a zone; write it as 2027-02-01T23:59:00-05:00", shortened(text, 60));
    };
    Ok(time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_anything_and_the_rest_for_itself() {
        for (pattern, name) in [("*", ""), ("*-border", "top-border"), ("a*b*c", "abc"), ("a*b*b", "a-b-b")] {
            assert!(matches_pattern(pattern, name), "{pattern} {name}");
        }
        for (pattern, name) in [("top", "top-border"), ("a*a", "a"), ("a*b*b", "a-b"), ("*c*b*", "abc")] {
            assert!(!matches_pattern(pattern, name), "{pattern} {name}");
        }
    }
}
