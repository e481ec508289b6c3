//! Problems and their cases: the files that users write, and what they mean.

mod bound;
mod case_text;
mod catalogue;
mod constraints;
mod document;
mod domain;
pub mod file;
mod file_kind;
mod group;
mod input;
mod json_error;
mod load;
mod oracle;
mod origin;
mod rows;
mod signature;
mod source;
mod tracing;

pub use bound::{Bound, Scope, Span};
pub use case_text::{NewCase, case_text};
pub use catalogue::{BundledFile, Catalogue, Heading, IndexedProblem};
pub use constraints::Constraints;
pub use document::{Content, Document};
pub(crate) use document::{check_format, check_is_object, without_comments};
pub(crate) use domain::{Components, edge_ends, has_cycle};
pub use domain::{Demand, Domain, numbers_in};
pub use file_kind::{FileKind, extends_a_problem, id_in_file_name, meant_cases_name};
pub use group::Group;
pub(crate) use input::call_value;
pub(crate) use json_error::read_json;
pub use load::load;
pub use oracle::Oracle;
pub use origin::Origin;
pub use signature::{Class, Function, Method, Name, Param, Shape, Signature, name_key};
pub use source::{Neighbour, Source};

use crate::value::{Compare, Type};
use anyhow::bail;
use file::{Difficulty, Goal, Imported, Limits, Recipe, Size};
use heck::ToSnakeCase;
use std::collections::BTreeMap;
use std::sync::Arc;

const EXAMPLES: usize = 2;

/// A problem whose files have been checked.
pub struct Problem {
    pub id: String,
    pub number: Option<u32>,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub topics: Vec<String>,
    pub tags: Vec<String>,
    pub lists: Vec<String>,
    pub places: BTreeMap<String, u32>,
    /// Markdown.
    pub statement: String,
    pub hints: Vec<String>,
    pub signature: Signature,
    pub compare: Compare,
    pub limits: Limits,
    pub goal: Goal,
    pub constraints: Constraints,
    /// The kinds of input that the rules file adds to the built-in ones.
    pub kinds: Vec<String>,
    pub generated: Vec<Recipe>,
    /// About how many inputs the sweep has.
    pub sweep: usize,
    /// Whether the file says that every input within its constraints is legal.
    pub complete_constraints: bool,
    pub imported: Option<Imported>,
    pub cases: Vec<Case>,
    pub rules: Option<Source>,
    /// The path of the reference solution within `origin`.
    pub reference: Option<String>,
    pub origin: Origin,
    /// The problem file, for messages.
    pub path: String,
    /// Whether it is a bundled problem with no case added. The reference is then known to agree with every case.
    pub is_as_shipped: bool,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    /// Canonical text: `[argument,…]`, or `[["name",argument,…],…]` for a design problem.
    pub input: Arc<str>,
    /// The right answers as canonical text. None are listed when the reference supplies one.
    pub expected: Vec<Arc<str>>,
    /// Why the answer is right, in Markdown.
    pub explanation: Option<Arc<str>>,
    /// Kept out of `run`. Every generated case is.
    pub hidden: bool,
    /// The size that it was generated at, if it was.
    pub generated: Option<Size>,
    pub weight: f64,
    /// The inputs of the sweep, which count as one case. It has the input and the answer of the first.
    pub members: Arc<[Case]>,
}

impl Case {
    /// A visible case whose answer the reference supplies.
    pub fn unanswered(name: &str, input: &str) -> Self {
        Self {
            name: name.into(),
            input: input.into(),
            expected: Vec::new(),
            explanation: None,
            hidden: false,
            generated: None,
            weight: 1.0,
            members: Arc::default(),
        }
    }

    pub fn is_sweep(&self) -> bool {
        !self.members.is_empty()
    }

    /// The members of the sweep, or any other case by itself.
    pub fn each_input(&self) -> &[Case] {
        if self.is_sweep() { &self.members } else { std::slice::from_ref(self) }
    }
}

pub fn rules_path(id: &str) -> String {
    format!("problems/rules/{}.rs", folder_name(id))
}

pub fn solutions_folder(id: &str) -> String {
    format!("solutions/{}", folder_name(id))
}

pub fn editorial_path(id: &str) -> String {
    solutions_folder(id) + "/editorial.md"
}

/// An id as the name of a folder or a rules file.
pub fn folder_name(id: &str) -> String {
    id.to_snake_case()
}

impl Problem {
    pub fn heading(&self) -> Heading {
        Heading {
            id: self.id.clone(),
            number: self.number,
            title: self.title.clone(),
            difficulty: self.difficulty,
            topics: self.topics.clone(),
            tags: self.tags.clone(),
            lists: self.lists.clone(),
            places: self.places.clone(),
        }
    }

    pub fn visible_cases(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| !case.hidden)
    }

    /// The cases that its statement shows.
    pub fn examples(&self) -> impl Iterator<Item = &Case> {
        self.visible_cases().take(EXAMPLES)
    }

    /// Whether the answer to any input can be had. That of a round trip is its input.
    pub fn knows_answers(&self) -> bool {
        self.reference.is_some() || self.signature.round_trip().is_some()
    }

    pub fn reference_source(&self) -> anyhow::Result<Source> {
        let Some(path) = &self.reference else {
            bail!("{} names no reference solution; add \"reference\": \"solutions/…\" to it", self.path);
        };
        let Some(source) = self.origin.read(path)? else {
            bail!("{}: the reference {path} does not exist; give its path from the workspace", self.path);
        };
        Ok(source)
    }

    /// Markdown, if it has one.
    pub fn editorial(&self) -> anyhow::Result<Option<String>> {
        Ok(self.origin.read(&editorial_path(&self.id))?.map(|source| source.text))
    }

    /// Whether the answer is compared, and drawn, cell by cell when it is a rectangle.
    pub fn answer_may_be_board(&self) -> bool {
        let Shape::Arguments { params, answer } = self.signature.shape() else { return false };
        let is_grid = answer.depth() == 2 && answer.base().is_scalar();
        // With no declaration, a grid of numbers is a list of pairs or the like, unless it is made from a board.
        let is_made_from_board = params.iter().any(|param| param.kind == *answer && param.is_drawn_as_board());
        let looks_like_board = is_grid && (*answer.base() == Type::Character || is_made_from_board);
        let is_ordered = self.compare.unordered.is_empty();
        is_ordered && (looks_like_board || self.signature.answer_is_board())
    }
}
