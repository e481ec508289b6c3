//! What strings are made of.

use super::Meaning;
use super::sentence::Sentence;
use crate::import::pattern::pattern;
use crate::import::statement::place::{Place, Places};
use judge_model::problem::file::Form;
use judge_model::value::Type;
use serde_json::json;

pub fn read(sentence: &mut Sentence, literals: Vec<String>, places: &Places, meaning: &mut Meaning) -> Option<()> {
    let form = take_form(sentence);
    let is_text = |place: &Place| place.innermost().kind == Type::Character;
    let mut subjects = sentence.places(places).unwrap_or_default();
    if sentence.subjects.is_empty() {
        subjects = places.params.iter().filter(|param| is_text(param)).cloned().collect();
    }
    if let Some(form) = form {
        subjects.first()?;
        for subject in &subjects {
            meaning.set(&places.outer(&subject.innermost())?, "form", json!(form));
        }
    }
    if subjects.is_empty() || !subjects.iter().all(is_text) {
        return literals.is_empty().then_some(());
    }

    let mut letters = take_classes(sentence, &literals);
    let lists_whole_values = !sentence.says(pattern!(r"consist|contain|composed|made|characters|letters"));
    let lists_words = !literals.is_empty() && literals.iter().all(|literal| literal.chars().count() > 1);
    for subject in &subjects {
        let lists_whole_values = lists_whole_values || (lists_words && subject.is_list());
        let character = subject.innermost();
        let string = places.outer(&character).filter(|outer| outer.kind == Type::String && *subject != character);
        if let Some(string) = string.filter(|_| lists_whole_values && letters.is_empty() && !literals.is_empty()) {
            meaning.set(&string, "one_of", json!(literals));
            continue;
        }
        for literal in &literals {
            // Brackets come in one string. Letters that do are a word, and say more than an alphabet can.
            if literal.chars().count() > 1 && literal.contains(char::is_alphanumeric) {
                return None;
            }
            letters.extend(literal.chars());
        }
        if !letters.is_empty() {
            // A sentence on words may leave the space between them out of its alphabet.
            letters.extend((form == Some(Form::Words)).then_some(' '));
            meaning.set(&character, "alphabet", alphabet_of(letters.clone()));
        }
    }
    Some(())
}

fn take_form(sentence: &mut Sentence) -> Option<Form> {
    let no_zeros = pattern!(
        r"(no|without|not (contain|have)( any)?) leading zero(e?s)?",
        r"(,? except (for )?(the )?(number )?(zero|0)?( ?itself)?)?"
    );
    let no_stray_spaces = pattern!(
        r"(no|without|not (contain|have)( any)?) leading (or|and|nor) trailing spaces?|",
        r"separated (from each other )?by (a single|single|one|exactly one) space?s?( character)?|",
        r"single space between (consecutive |every two )?words"
    );
    let form = if sentence.take(no_zeros) {
        Form::Numeral
    } else if sentence.take(no_stray_spaces) {
        Form::Words
    } else {
        return None;
    };
    sentence.take(pattern!(r"\b(do|does)\b"));
    Some(form)
}

/// The characters of each class that the sentence names. Quoted letters narrow "letters" down to themselves.
fn take_classes(sentence: &mut Sentence, literals: &[String]) -> Vec<char> {
    let mut letters = Vec::new();
    let quotes = |is_of_class: fn(char) -> bool| literals.iter().any(|literal| literal.contains(is_of_class));
    if sentence.take(pattern!(r"printable ascii|(valid )?ascii")) {
        letters.extend(' '..='~');
    }
    let is_lower = sentence.take(pattern!(r"\blower([- ]?case)?|\bsmall\b|\ba-z\b"));
    let is_upper = sentence.take(pattern!(r"\bupper([- ]?case)?|\bcapital\b"));
    let says_letters = sentence.take(pattern!(r"\b(letters?|alphabets?|alphabetical)\b|english characters"));
    let is_either = says_letters && !is_lower && !is_upper;
    if !quotes(char::is_alphabetic) {
        letters.extend(('a'..='z').filter(|_| is_lower || is_either));
        letters.extend(('A'..='Z').filter(|_| is_upper || is_either));
    }
    if sentence.take(pattern!(r"\b(numerical |decimal )?digits?\b( \(?0-9\)?)?")) && !quotes(char::is_numeric) {
        letters.extend('0'..='9');
    }
    if sentence.take(pattern!(r"\bbinary (string|number)s?")) {
        letters.extend(['0', '1']);
    }
    if sentence.take(pattern!(r"\b(white ?|blank )?spaces?\b")) {
        letters.push(' ');
    }
    if sentence.take(pattern!(r"\bparenthes[ei]s")) {
        letters.extend(['(', ')']);
    }
    if sentence.take(pattern!(r"\bsymbols?\b")) && literals.is_empty() {
        letters.extend(('!'..='~').filter(char::is_ascii_punctuation));
    }
    // These only put a name to a character that is quoted too.
    if !literals.is_empty() {
        sentence.take(pattern!(
            r"\b(one of|(square )?brackets?|dash(es)?|stars?|periods?|slash(es)?|dots?|commas?|hyphens?|underscores?|",
            r"asterisks?|question marks?|signs?|plus|minus)\b"
        ));
    }
    letters
}

/// As the `alphabet` of a constraint, in which runs are ranges and a `-` comes last.
pub fn alphabet_of(mut letters: Vec<char>) -> String {
    // The first letters are those of the smallest inputs, so the plainest come first.
    letters.sort_by_key(|letter| (!letter.is_ascii_lowercase(), !letter.is_alphanumeric(), *letter));
    letters.dedup();
    let has_dash = letters.contains(&'-');
    letters.retain(|letter| *letter != '-');
    let mut alphabet = String::new();
    for run in letters.chunk_by(|letter, next| *letter as u32 + 1 == *next as u32) {
        match run {
            [first, _, _, .., last] => alphabet.extend([*first, '-', *last]),
            _ => alphabet.extend(run),
        }
    }
    alphabet + if has_dash { "-" } else { "" }
}
