//! Reads a constraint that is written in English, such as "`nums` contains distinct values between `1` and `n`".
//!
//! Each phrase that is known is taken out of the sentence, and so is each subject. The sentence is understood only if
//! no word of any weight is left. So an unknown wording is reported, and never half read.

mod alphabets;
mod items;
mod lists;
mod numbers;
mod sentence;

pub use alphabets::alphabet_of;

use super::facts::{Fact, Limit};
use super::formulas::parse::{self, Chain};
use super::place::{Place, Places};
use super::sections::sentences;
use crate::import::pattern::pattern;
use sentence::Sentence;

/// No constraint that can be understood is longer.
const LONGEST_LINE: usize = 400;

/// What one line of a statement comes to.
#[derive(Default)]
pub struct Meaning {
    pub chains: Vec<Chain>,
    pub facts: Vec<(Place, Fact)>,
    pub calls: Option<Limit>,
}

impl Meaning {
    fn add_formula(&mut self, formula: &str) -> Option<()> {
        self.chains.push(parse::chain(formula)?);
        Some(())
    }

    fn set(&mut self, place: &Place, key: &'static str, value: impl Into<serde_json::Value>) {
        self.facts.push((place.clone(), Fact::Key(key, value.into())));
    }
}

/// What the rest of a statement tells about one of its lines.
pub struct Context<'a> {
    pub places: &'a Places,
    /// Whether an edge is said to lead one way.
    pub is_directed: bool,
}

/// None unless all of the line is understood.
pub fn meaning_of(line: &str, context: &Context) -> Option<Meaning> {
    if line.len() > LONGEST_LINE {
        return None;
    }
    let mut meaning = Meaning::default();
    let line = pattern!(r" ?\((i\.?e\.?|that is|inclusive|both inclusive)\b[^)]*\)").replace_all(line, "");
    for sentence in sentences(&line) {
        let sentence = without_preamble(sentence).trim_end_matches(['.', '。', ' ']);
        if items::read_increasing(sentence, context.places, &mut meaning).is_some() {
            continue;
        }
        if !sentence.is_empty() && read_formulas(sentence, &mut meaning).is_none() && !asks_nothing(sentence) {
            read_words(sentence, context, &mut meaning)?;
        }
    }
    Some(meaning)
}

fn without_preamble(sentence: &str) -> &str {
    let preamble = pattern!(
        r"^(note:? (that )?|also,? )?(it(’s|'s| is) (also )?guaranteed( that)?|you (may|can) assume( that)?|",
        r"(the )?(inputs?|test ?cases|tests) (is|are|will be) (generated|designed) (such|so|in a way) that),? "
    );
    &sentence[preamble.find(sentence).map_or(0, |found| found.end())..]
}

fn read_formulas(sentence: &str, meaning: &mut Meaning) -> Option<()> {
    let text = sentence.replace('`', "");
    // The naming of a row's fields has been read already.
    if pattern!(r"^\w+(\[\w\])* ?==? ?[\[(] ?[a-z]\w*( ?, ?[a-z]\w*)+ ?[\])]$").is_match(&text) {
        return Some(());
    }
    // To hold the first item to a bound as well asks no less of an input.
    let scope =
        pattern!(r",? for ((all|each|every|any) )?(valid )?(i( and j)?|i (!=|>) 0|i >= 1|[01] <=? i <=? n( - 1)?)$");
    let text = scope.replace(&text, "");
    let chains: Option<Vec<Chain>> = text.trim_end_matches('.').split(" and ").map(parse::chain).collect();
    meaning.chains.extend(chains?);
    Some(())
}

/// It allows something, or says what the judge's own types make sure of.
fn asks_nothing(sentence: &str) -> bool {
    let text = sentence.replace('`', "");
    pattern!(
        r"^(\w+ ){1,4}(may|can|might) (contain|have|be) (duplicates?|self-loops|multiple edges|repeated \w+|cycles)( \w+)?$|",
        r"^there (may|can|could) be (multiple|duplicate|repeated) (edges|roads)( between (two|the same) \w+)?$|",
        r"^pos is -1 or a valid index|^node.random is null or|^at least one call will be made to \w+$|",
        r"^all (the )?coordinates are integers$|^\w+ and \w+ will exist in the (tree|bst)$"
    )
    .is_match(&text)
}

fn read_words(text: &str, context: &Context, meaning: &mut Meaning) -> Option<()> {
    if let Some(most) = numbers::most_calls(text) {
        meaning.calls = Some(most);
        return Some(());
    }
    if items::read(text, context.places, meaning).is_some() {
        return Some(());
    }
    let mut sentence = Sentence::new(text);
    let literals = sentence.take_quoted();
    // "At most one edge between two nodes" bounds no number.
    let span = if sentence.says(pattern!("at most (one|1) ")) {
        Default::default()
    } else {
        numbers::take_span(&mut sentence)
    };
    sentence.take_subjects(context.places)?;

    let before = meaning.chains.len() + meaning.facts.len();
    lists::read(&mut sentence, context, meaning)?;
    alphabets::read(&mut sentence, literals, context.places, meaning)?;
    numbers::read(&mut sentence, span, context.places, meaning)?;
    let says_something = meaning.chains.len() + meaning.facts.len() > before;
    (says_something && sentence.is_used_up()).then_some(())
}
