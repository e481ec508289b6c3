//! Ranges, counts and listed values that are put in words. Most become formulas.

use super::Meaning;
use super::sentence::Sentence;
use crate::import::pattern::pattern;
use crate::import::statement::facts::Limit;
use crate::import::statement::place::{Place, Places};
use serde_json::json;

/// Each end as it is written.
#[derive(Default)]
pub struct Span {
    least: Option<String>,
    most: Option<String>,
}

/// A limit on each method is taken for one on all, which asks no less of an input.
pub fn most_calls(sentence: &str) -> Option<Limit> {
    let text = sentence.replace('`', "");
    let calls = pattern!(
        r"^(?:at most|no more than|there (?:will be|are|is) at most) ([\d^* ]+) (?:total |function )?(?:calls|operations)\b[\w, ]*$|",
        r"^[\w, ]+ (?:will be|is|are) called at most ([\d^* ]+) times[\w, ]*$|",
        r"^(?:the (?:total )?number of|at most) (?:function )?calls [\w, ]*(?:at most|not exceed) ([\d^* ]+)$"
    );
    if pattern!(r"\b(valid|before|after|exactly|between|same|unique)\b").is_match(&text) {
        return None;
    }
    let count = calls.captures(&text)?.iter().skip(1).flatten().next()?;
    Some(Limit::of(count.as_str().trim())).filter(|limit| limit.constant().is_some())
}

pub fn take_span(sentence: &mut Sentence) -> Span {
    let both_ends = pattern!(
        r"(?:(?:(?:with)?in )?(?:the )?(?:inclusive )?range(?: of)?|between) `?\[([^,\]]+),([^,\]]+)\]`?|",
        r"`?\[([^,\]]+),[^\]]*\.\.\.,? ?([^,\]]+)\]`?|",
        r"(?:(?:in the )?rang(?:e|ing) )?(?:between|from) (`[^`']+`|-?[\w^]+) (?:and|to) (`[^`']+`|-?[\w^]+)"
    );
    let at_most = pattern!(
        r"(?:at most|less than or equal to|no more than|(?:does|do|will) not exceed|(?:doesn|won)'t exceed) ",
        r"(`[^`]+`|\d[\d^* ]*)"
    );
    let mut span = Span::default();
    if let Some([least, most]) = sentence.take_all(both_ends).pop().as_deref() {
        span = Span { least: Some(least.clone()), most: Some(most.clone()) };
        sentence.take(pattern!(r"\binclusive\b"));
    } else if let Some([most]) = sentence.take_all(at_most).pop().as_deref() {
        span.most = Some(most.clone());
    }
    span
}

pub fn read(sentence: &mut Sentence, span: Span, places: &Places, meaning: &mut Meaning) -> Option<()> {
    let remainder = take_remainder(sentence);
    let mut listed: Vec<i64> = Vec::new();
    for number in sentence.take_all(pattern!(r"(?:^|[ ,\[{])(-?\d+)(?:'?s)?\b")).concat() {
        listed.push(number.parse().ok()?);
    }
    if sentence.take(pattern!(r"\bbinary (array|matrix|grid)")) {
        listed = vec![0, 1];
    }
    let counts_nodes = sentence.says(pattern!(r"number of (the )?nodes"))
        // No tree is deeper than it has nodes.
        || (span.least.is_none() && sentence.take(pattern!(r"^the (maximum )?(depth|height) of")));
    if span.most.is_none() && remainder.is_none() && listed.is_empty() && !counts_nodes {
        return Some(());
    }
    let subjects = if counts_nodes { node_counts(sentence, places, meaning)? } else { measured(sentence, places)? };
    subjects.first()?;
    if !listed.is_empty() {
        return read_listed(sentence, listed, span, &subjects, places, meaning);
    }
    for subject in &subjects {
        add_span(subject, &span, meaning)?;
        if let Some((divisor, remainder)) = &remainder {
            meaning.add_formula(&format!("{subject} % {divisor} == {remainder}"))?;
        }
    }
    Some(())
}

fn add_span(subject: &str, span: &Span, meaning: &mut Meaning) -> Option<()> {
    match span {
        Span { least: Some(least), most: Some(most) } => {
            meaning.add_formula(&format!("{least} <= {subject} <= {most}"))
        }
        Span { most: Some(most), .. } => meaning.add_formula(&format!("{subject} <= {most}")),
        _ => Some(()),
    }
}

fn take_remainder(sentence: &mut Sentence) -> Option<(String, u8)> {
    if sentence.take(pattern!(r"\beven\b")) {
        return Some(("2".into(), 0));
    }
    if sentence.take(pattern!(r"\bodd\b")) {
        return Some(("2".into(), 1));
    }
    let divisor = sentence.take_all(pattern!(r"(?:divisible by|multiple of) (\d+)")).concat().pop()?;
    Some((divisor, 0))
}

/// The lengths that "the number of nodes" means. A subject that is no list or tree is a letter for that number.
fn node_counts(sentence: &mut Sentence, places: &Places, meaning: &mut Meaning) -> Option<Vec<String>> {
    sentence.take(pattern!(r"\b(binary|n-ary|total|graph|two|bst)\b"));
    let mut counted = sentence.places(places).unwrap_or_default();
    let letters =
        if counted.is_empty() || counted[0].kind.is_scalar() { sentence.subjects.clone() } else { Vec::new() };
    if counted.is_empty() || !letters.is_empty() {
        counted = places.with_nodes();
    }
    let lengths: Vec<String> = counted.iter().map(|place| format!("{place}.length")).collect();
    for letter in letters {
        meaning.add_formula(&format!("{letter} == {}", lengths.join(" == ")))?;
    }
    Some(lengths)
}

/// What the sentence measures, as terms of a formula.
fn measured(sentence: &mut Sentence, places: &Places) -> Option<Vec<String>> {
    if sentence.says(pattern!(r"number of")) {
        return None;
    }
    let is_sum = sentence.take(pattern!(r"\b(total )?sum\b|\btotal\b"));
    let is_length = sentence.take(pattern!(r"\b(length|size)s?\b"));
    let mut subjects = sentence.subjects.clone();
    if subjects.is_empty() && !is_length {
        sentence.take(pattern!(r"\bnested\b"));
        subjects = places.with_nodes().iter().map(|nodes| nodes.innermost().to_string()).collect();
    }
    let is_of_a_whole_list = |subject: &String| places.named(subject).first().is_some_and(Place::is_list);
    // "`nums` is even" says nothing that is clear.
    if !is_length && sentence.says(pattern!(r"\b(even|odd)\b")) && subjects.iter().any(is_of_a_whole_list) {
        return None;
    }
    for subject in &mut subjects {
        if is_length && !subject.ends_with(".length") {
            subject.push_str(".length");
        }
        if is_sum {
            *subject = format!("sum({subject})");
        }
    }
    Some(subjects)
}

/// "Either 0 or 1", or "-1 or in the range [1, n]".
fn read_listed(
    sentence: &mut Sentence,
    listed: Vec<i64>,
    span: Span,
    subjects: &[String],
    places: &Places,
    meaning: &mut Meaning,
) -> Option<()> {
    sentence.take(pattern!(r"\bone of\b|\bequal to\b"));
    // "`nums` contains 0" promises a zero, and lists nothing.
    if listed.len() < 2 && span.most.is_none() {
        return None;
    }
    for subject in subjects {
        if span.most.is_some() {
            let least: i64 = span.least.as_ref()?.trim().parse().ok()?;
            let &[extra] = &listed[..] else { return None };
            if !(1..=2).contains(&least.checked_sub(extra)?) {
                return None;
            }
            add_span(subject, &Span { least: Some(extra.to_string()), most: span.most.clone() }, meaning)?;
            if extra + 2 == least {
                meaning.add_formula(&format!("{subject} != {}", extra + 1))?;
            }
            continue;
        }
        let place = places.named(subject).pop()?.innermost();
        if place.kind.is_whole_number() {
            meaning.set(&place, "one_of", json!(listed));
        } else {
            listed.iter().all(|digit| (0..=9).contains(digit)).then_some(())?;
            meaning.set(&place, "alphabet", listed.iter().map(i64::to_string).collect::<String>());
        }
    }
    Some(())
}
