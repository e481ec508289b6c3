//! Reads a problem's constraints, and how its answers are compared, from the words of its statement.
//!
//! `sections` finds the lines. `sentences` and `formulas` turn each into `facts` about the input's `place`s, and `prose`
//! adds lines of its own. `gaps` fills in what none of them says, and `written` makes the constraints of it all.
//! A line that is not understood, or that an example breaks, is listed and never guessed at.

mod answers;
mod facts;
mod formulas;
mod gaps;
mod place;
mod prose;
mod sections;
mod sentences;
#[cfg(test)]
mod tests;
mod written;

use facts::{Facts, Limit, Measure, Quantity};
use formulas::Formulas;
use gaps::Examples;
use judge_model::inputs::{self, Scale};
use judge_model::problem::file::Imported;
use judge_model::problem::{Constraints, Shape, Signature};
use judge_model::value::{Compare, Value};
use judge_runtime::Random;
use place::Places;
use sections::Sections;
use sentences::{Context, Meaning, meaning_of};
use serde_json::Value as Json;

/// Constraints that none of this many small drafts meets are of no use.
const DRAFTS: u64 = 40;
/// Where even the smallest input has more elements than this, no draft is made.
const LARGEST_DRAFT: usize = 1000;
/// The search for a line to blame takes the square of their number. Later lines stay unread.
const MOST_READ: usize = 40;
/// Each step of that search takes the square of the number of parameters. This counts the results too.
const MOST_TYPES: usize = 100;

pub struct Reading {
    /// None if even the examples alone give none that they meet.
    pub constraints: Option<Json>,
    pub imported: Imported,
}

/// Something that the statement says of the input, worded as a constraint.
struct Line {
    text: String,
    source: Source,
}

enum Source {
    Listed,
    /// This sentence of the prose.
    Promise(String),
    /// A size that the prose seems to name. It is dropped in silence if it does not fit.
    Hint,
}

/// `paragraphs` are Markdown, and `inputs` are those of the examples.
pub fn read(paragraphs: &[String], signature: &Signature, inputs: &[Vec<Value>], compare: &mut Compare) -> Reading {
    let sections = Sections::of(paragraphs);
    if signature.types().len() > MOST_TYPES {
        let unread = vec!["There are too many parameters for the constraints to be read.".into()];
        let mut imported = Imported { unread, ..Imported::default() };
        answers::read(&sections, signature, compare, &mut imported);
        return Reading { constraints: None, imported };
    }
    let places = Places::new(signature, sections.prose.iter().chain(&sections.constraints));
    let listed = sections.constraints.iter().map(|text| Line { text: text.clone(), source: Source::Listed });
    let lines: Vec<Line> = listed.chain(prose::lines(&sections, &places)).collect();
    let context = Context { places: &places, is_directed: prose::is_directed(&sections) };
    let meanings = lines.iter().map(|line| meaning_of(&line.text, &context)).collect();
    let reader = Reader { signature, places: &places, inputs, examples: Examples::new(signature, inputs), meanings };
    let attempt = reader.best_attempt();

    let mut imported = Imported::default();
    for (_, line) in lines.into_iter().enumerate().filter(|(index, _)| !attempt.understood.contains(index)) {
        match line.source {
            Source::Listed | Source::Promise(_) if prose::promises_that_answer_fits(&line.text) => {
                imported.answer_fits = Some(line.text);
            }
            Source::Listed => imported.unread.push(line.text),
            Source::Promise(sentence) if !imported.promises.contains(&sentence) => imported.promises.push(sentence),
            _ => {}
        }
    }
    if !attempt.guessed.is_empty() {
        imported.unread.push(format!("{} (guessed from the examples)", attempt.guessed.join(", ")));
    }
    if sections.is_cut_short {
        imported.unread.push("The statement is too long to be read to its end.".into());
    }
    answers::read(&sections, signature, compare, &mut imported);
    Reading { constraints: reader.is_sound(&attempt).then_some(attempt.constraints), imported }
}

struct Reader<'a> {
    signature: &'a Signature,
    places: &'a Places,
    inputs: &'a [Vec<Value>],
    examples: Examples,
    /// For each line, unless its wording is unknown.
    meanings: Vec<Option<Meaning>>,
}

/// The constraints that some of the lines give.
struct Attempt {
    constraints: Json,
    /// The lines of which the constraints say all.
    understood: Vec<usize>,
    guessed: Vec<String>,
}

impl Reader<'_> {
    /// All the lines if they are sound together, and otherwise each that leaves the earlier ones so.
    fn best_attempt(&self) -> Attempt {
        let readable: Vec<usize> =
            (0..self.meanings.len()).filter(|&index| self.meanings[index].is_some()).take(MOST_READ).collect();
        let with_all = self.attempt(&readable);
        if self.is_sound(&with_all) {
            return with_all;
        }
        // One line is to blame as a rule, and it is more often a late one.
        for blamed in readable.iter().rev() {
            let others: Vec<usize> = readable.iter().copied().filter(|index| index != blamed).collect();
            let attempt = self.attempt(&others);
            if self.is_sound(&attempt) {
                return attempt;
            }
        }
        let mut kept = Vec::new();
        for index in readable {
            kept.push(index);
            if !self.is_sound(&self.attempt(&kept)) {
                kept.pop();
            }
        }
        self.attempt(&kept)
    }

    fn attempt(&self, lines: &[usize]) -> Attempt {
        let mut facts = Facts::default();
        let mut chains = Vec::new();
        for &index in lines {
            let Some(meaning) = &self.meanings[index] else { continue };
            meaning.facts.iter().for_each(|(place, fact)| facts.add(place, fact.clone()));
            facts.calls = facts
                .calls
                .take()
                .into_iter()
                .chain(meaning.calls.clone())
                .min_by_key(|most| most.constant().map(|count| count as i64));
            chains.extend(meaning.chains.iter().map(|chain| (index, chain)));
        }
        for (row, count) in &self.places.rows {
            facts.set_exactly(&Quantity { place: row.clone(), measure: Measure::Length }, &Limit::of(count));
        }
        let failed = Formulas::new(self.places, &mut facts).read(chains);
        let is_design = matches!(self.signature.shape(), Shape::Calls(_));
        let guessed = gaps::fill(self.places, &self.examples, is_design, &mut facts);
        let understood = lines.iter().copied().filter(|index| !failed.contains(index)).collect();
        Attempt { constraints: written::constraints(self.places, &facts), understood, guessed }
    }

    /// Whether the constraints load, hold for every example, and can be met by a generated input.
    fn is_sound(&self, attempt: &Attempt) -> bool {
        let Ok(written) = serde_json::from_value(attempt.constraints.clone()) else { return false };
        let Ok(constraints) = Constraints::new(self.signature, Some(&written)) else { return false };
        if self.inputs.iter().any(|input| constraints.violation(input).is_some()) {
            return false;
        }
        if inputs::conflict(&constraints).or_else(|| inputs::beyond_budget(&constraints)).is_some() {
            return false;
        }
        if inputs::least_elements(&constraints) > LARGEST_DRAFT {
            return true;
        }
        (0..DRAFTS).any(|seed| {
            let draft = inputs::generate(&constraints, "random", Scale::UpTo(8), &mut Random::new(seed));
            constraints.violation(&draft).is_none()
        })
    }
}
