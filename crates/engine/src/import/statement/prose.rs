//! What a statement's prose says of the input: the sizes that it names, and the promises that it makes.

use super::place::{Place, Places};
use super::sections::Sections;
use super::{Line, Source};
use crate::import::pattern::pattern;
use judge_model::value::Type;
use regex_lite::Regex;

/// A line for each thing that the prose says. One that cannot be put as a constraint keeps its own words.
pub fn lines(sections: &Sections, places: &Places) -> Vec<Line> {
    let listed = sections.constraints.join("\n");
    let mut lines = Vec::new();
    for sentence in &sections.prose {
        let promise = |text: String| Line { text, source: Source::Promise(sentence.clone()) };
        if is_promise(sentence) {
            lines.push(promise(sentence.clone()));
        }
        let given = description_of_input(sentence);
        // The first sentence sets the scene, however it is worded.
        if let Some(text) = given.or(Some(&**sentence).filter(|_| *sentence == sections.prose[0])) {
            lines.extend(sizes_in(text, places).into_iter().map(|text| Line { text, source: Source::Hint }));
        }
        if let Some(text) = given {
            lines.extend(qualities_in(text, &listed, places).into_iter().map(promise));
        }
    }
    lines
}

pub fn is_directed(sections: &Sections) -> bool {
    let text = [sections.prose.join(" "), sections.constraints.join(" ")].concat().to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| text.contains(word));
    !says(&[
        "undirected",
        "bidirectional",
        "bi-directional",
        "two-way",
        "edge between",
        "road between",
        "edge connecting",
    ])
}

/// And nothing more than that.
pub fn promises_that_answer_fits(sentence: &str) -> bool {
    pattern!(
        r"^[\w ,']*\b(answers?|results?|output)( [a-z ]{0,40})? (fits?|be|is) (in|into|within|on) (an? |the range of an? )?",
        r"(signed )?`?(32|64)`?[- ]bits? (signed )?(integer|int)(, i\.?e\.? [^.]*)?\.?$"
    )
    .is_match(sentence)
        && !pattern!(r"\b(and|all|intermediate)\b").is_match(sentence)
}

fn is_promise(sentence: &str) -> bool {
    let promise = pattern!(
        r"guarantee|(generated|designed) (such|so|in)\b|\bfits? (in|into|within) an? .*bit|`\w+` is (generated|formed|obtained|made) (by|from)|(may|can) (safely )?assume|",
        r"exactly one (solution|answer|valid)|",
        r"(will always|always will) (be|have|exist|represent|contain)|always (exists?|valid|possible)|will never be|保证|",
        r"^no two |^there will be (at least|exactly|no) |possible to (reach|travel|go|get) .*\b(any|every) other|started as"
    );
    // These give the solver a liberty, or tell what follows from the task.
    let is_no_promise = pattern!(
        r"infinite (number|supply|amount)|can be (shown|proven|proved)|(check|determine) (whether|if)|`true` if"
    );
    promise.is_match(sentence) && !is_no_promise.is_match(sentence)
}

/// The part of a sentence that presents the input, before it sets a task.
fn description_of_input(sentence: &str) -> Option<&str> {
    let presents_it = pattern!(
        r"^given\b|\b(are|is|also|'re) given\b|^there (is|are|exists?)\b|^(you|we) have\b|^the (given|input)\b|",
        r"^(note that )?(all|each|every|the|`\w+`) [^,]{0,60}\b(is|are) (all |pairwise )?(unique|distinct|sorted|disjoint|a tree)\b"
    );
    if !presents_it.is_match(sentence) {
        return None;
    }
    let task = pattern!(
        r"\b(return|find|determine|check|calculate|compute|count|convert|construct|implement|design|write|sort|remove|choose|create|",
        r"your (task|goal)|you (need|want|can|must|should|have to)|if)\b"
    );
    Some(&sentence[..task.find(sentence).map_or(sentence.len(), |found| found.start())])
}

/// The lists and strings that the text names in code, each with its offset.
fn lists_in(text: &str, places: &Places) -> Vec<(usize, Place)> {
    let mut lists = Vec::new();
    for param in places.params.iter().filter(|param| !param.kind.is_scalar()) {
        lists.extend(text.find(&format!("`{}`", param.param)).map(|offset| (offset, param.clone())));
    }
    lists
}

/// The lists that the words at `offset` describe: all that the text names if it says "two", or else the nearest.
fn lists_near(offset: usize, text: &str, places: &Places) -> Vec<Place> {
    let mut lists = lists_in(text, places);
    if lists.is_empty() {
        let all: Vec<Place> = places.params.iter().filter(|param| !param.kind.is_scalar()).cloned().collect();
        return if all.len() == 1 { all } else { Vec::new() };
    }
    lists.sort_by_key(|(start, _)| start.abs_diff(offset));
    if !pattern!(r"\b(two|three|both|each)\b").is_match(text) {
        lists.truncate(1);
    }
    lists.into_iter().map(|(_, list)| list).collect()
}

/// From "`nums` of length `n`" or "an `m x n` grid". The list of constraints may bound only the letters.
fn sizes_in(text: &str, places: &Places) -> Vec<String> {
    let mut formulas = Vec::new();
    let size = pattern!(
        r"`([a-z]) ?[x×*] ?([a-z]|\d)`|(?:length|size) (?:of )?`([a-z])`|of `([a-z])` (?:\w+ ){0,2}(?:integers|strings|numbers|elements)"
    );
    for found in size.captures_iter(text) {
        let letters: Vec<&str> = found.iter().skip(1).flatten().map(|letter| letter.as_str()).collect();
        for list in lists_near(found.get(0).map_or(0, |whole| whole.start()), text, places) {
            let is_grid = list.kind.item().is_some_and(|row| !row.is_scalar());
            match letters[..] {
                [rows, columns] if is_grid => {
                    formulas.push(format!("{rows} == {list}.length and {columns} == {list}[i].length"));
                }
                [length] => formulas.push(format!("{length} == {list}.length")),
                _ => {}
            }
        }
    }
    formulas
}

/// Each quality that the text gives an input, as a constraint. `listed` may have it already, and in more detail.
fn qualities_in(text: &str, listed: &str, places: &Places) -> Vec<String> {
    let has_nodes = !places.with_nodes().is_empty();
    let has_numbers = places.params.iter().any(|param| param.is_list() && param.kind.base().is_whole_number());
    let has_spaces = pattern!(r"space|' '").is_match(listed);
    let distinct = pattern!(
        r"(distinct|unique) ([\w-]+ )?(integer|value|number|string|word|element|point|character|letter)s?|(are|is) (distinct|unique)"
    );
    let qualities: [(&Regex, &Regex, bool, &str); 11] = [
        (pattern!(r"binary search tree|\bbst\b"), pattern!(r"search tree|bst"), has_nodes, "is a binary search tree"),
        (pattern!(r"complete binary tree"), pattern!("complete"), has_nodes, "is complete"),
        (pattern!(r"\btree\b"), pattern!(r"\btree\b"), has_numbers && !has_nodes, "is a tree"),
        (pattern!(r"\bconnected\b[\w ,]* graph"), pattern!("connected"), !has_nodes, "is connected"),
        (pattern!(r"acyclic|\bdag\b"), pattern!("acyclic|cycle|dag"), true, "is acyclic"),
        (
            pattern!(r"\bsorted\b|(increasing|decreasing|ascending|descending) order"),
            pattern!("sorted|creasing|scending"),
            true,
            "is sorted",
        ),
        (distinct, pattern!("distinct|unique|permutation"), true, "has distinct values"),
        (pattern!(r"\bbinary (array|matrix|grid|string)"), pattern!(r"\b0\b.*\b1\b"), true, "consists of 0 and 1"),
        (pattern!("permutation"), pattern!("permutation"), true, "is a permutation"),
        (pattern!(r"\b(even|odd) (length|size)"), pattern!("even|odd|% 2|2 \\* n"), true, "has even length"),
        (
            pattern!(r"\bsentences?\b|single space"),
            pattern!("single space"),
            has_spaces,
            "has no leading or trailing spaces",
        ),
    ];
    let mut constraints = Vec::new();
    for (in_prose, in_list, applies, mut predicate) in qualities {
        let Some(found) = in_prose.find(text).filter(|_| applies && !in_list.is_match(listed)) else { continue };
        if predicate == "is sorted" {
            predicate = order_in(text);
        }
        let is_about_edges = matches!(predicate, "is a tree" | "is connected" | "is acyclic");
        let mut lists = lists_near(found.start(), text, places);
        if predicate.contains("binary search") || predicate == "is complete" {
            lists = places.params.iter().filter(|param| param.kind == Type::TreeNode).cloned().collect();
        }
        if is_about_edges || lists.is_empty() {
            constraints.push(format!("The graph {predicate}"));
        } else {
            constraints.extend(lists.iter().map(|list| format!("`{list}` {predicate}")));
        }
    }
    let beyond_constraints = pattern!(
        r"\b(valid|rotated|non-overlapping|disjoint|forest|bipartite|mountain|balanced|(perfect|full) binary|(the|following) (\S+ )?format|expression|encoded|",
        r"appears? (exactly |only )?(once|twice)|anagram)\b"
    );
    if beyond_constraints.is_match(text) {
        constraints.push(text.into());
    }
    constraints
}

fn order_in(text: &str) -> &'static str {
    let is_falling = pattern!(r"non-increasing|descending|[^-]decreasing").is_match(text);
    match (text.contains("strictly"), is_falling) {
        _ if pattern!(r"(sorted|order) by").is_match(text) => "is sorted by something",
        (true, true) => "is strictly decreasing",
        (true, false) => "is strictly increasing",
        (false, true) => "is descending",
        (false, false) => "is sorted",
    }
}
