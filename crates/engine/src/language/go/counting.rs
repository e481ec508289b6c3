//! Rewrites a solution so that it counts its steps, with the functions of `counting/`.
//!
//! It takes a step for each call of its own functions and each turn of a loop, and is charged for the work that
//! built-ins hide. No types are known here, so what cannot be told from the tokens is free.

use super::adapt::Edit;
use super::imports::Imported;
use super::runtime::COUNTING;
use super::selection::Selection;
use super::source::{Tokens, is_name};
use std::collections::BTreeSet;
use std::ops::Range;

/// How a function of the library is charged: by the function of `counting/` that its first argument goes through.
const BY_FIRST_ARGUMENT: [(&str, &str, &str); 8] = [
    ("sort", "Sorted", "Ints Float64s Strings"),
    ("sort", "Halved", "SearchInts SearchFloat64s SearchStrings"),
    ("slices", "Sorted", "Sort"),
    ("slices", "Halved", "BinarySearch"),
    ("slices", "Read", "Clone Compact Max Min Reverse"),
    ("strings", "Read", "Count Fields Replace ReplaceAll Split ToLower ToUpper"),
    ("bytes", "Read", "Clone Count Fields Split ToLower ToUpper"),
    ("maps", "ReadMap", "Clone Keys Values"),
];
/// The same for its result.
const BY_RESULT: [(&str, &str, &str); 5] = [
    ("slices", "Sorted", "Sorted"),
    ("slices", "Read", "Concat Repeat"),
    ("slices", "Moved", "Delete Insert Replace"),
    ("strings", "Read", "Join Repeat"),
    ("bytes", "Read", "Join Repeat"),
];
/// A search stops at its match, so `counting/` has its own of each, whose name starts with this.
const SEARCHES: [(&str, &str, &str); 2] =
    [("slices", "Slices", "Contains Index"), ("strings", "Strings", "Contains ContainsRune Index IndexByte IndexRune")];

struct Rewriter<'a> {
    selection: &'a Selection<'a>,
    tokens: &'a Tokens<'a>,
    imports: &'a [Imported],
    /// The `{` of each function.
    function_bodies: BTreeSet<usize>,
    /// Whether a variable hides the built-in `copy`.
    has_own_copy: bool,
    edits: Vec<Edit>,
}

pub fn edits(selection: &Selection, imports: &[Imported]) -> Vec<Edit> {
    let tokens = &selection.file.tokens;
    let kept: Vec<usize> = selection.kept.iter().flat_map(|declaration| declaration.tokens.clone()).collect();
    let keywords = kept.iter().filter(|&&index| tokens.at(index) == "func");
    let function_bodies = keywords.filter_map(|&index| tokens.function_body(index)).collect();

    let has_own_copy = kept.iter().any(|&at| tokens.at(at) == "copy" && matches!(tokens.at(at + 1), ":=" | "func"));

    let mut rewriter = Rewriter { selection, tokens, imports, function_bodies, has_own_copy, edits: Vec::new() };
    for index in kept {
        rewriter.rewrite(index);
    }
    rewriter.edits
}

impl Rewriter<'_> {
    fn rewrite(&mut self, index: usize) {
        let counting = COUNTING.name;
        let tokens = self.tokens;
        match tokens.at(index) {
            "{" if self.function_bodies.contains(&index) => {
                self.insert_after(index, format!("{counting}.Enter(); defer {counting}.Leave();"));
            }
            "for" => {
                if let Some(body) = self.loop_body(index) {
                    self.insert_after(body, format!("{counting}.Step();"));
                }
            }
            "goto" => self.insert_before(index, format!("{counting}.Step();")),
            "=" | "+=" => self.charge_joining(index),
            "(" if is_name(tokens.before(index)) && tokens.before(index - 1) == "." => self.charge_library(index),
            "(" => self.charge_built_in(index),
            _ => {}
        }
    }

    /// A loop's heading may have braces too, as in `for _, step := range []int{-1, 1} {`.
    fn loop_body(&self, keyword: usize) -> Option<usize> {
        let tokens = self.tokens;
        // In `for a := []int{1}; …` a semicolon follows braces that are not the body.
        let mut has_assigned = false;
        let mut is_past_first_clause = false;
        let mut index = keyword + 1;
        loop {
            let next = tokens.after(index);
            match tokens.at(index) {
                "" | "}" | "for" => return None,
                ":=" | "=" => has_assigned = true,
                "range" | ";" => is_past_first_clause = true,
                "{" if (is_past_first_clause || !has_assigned) && matches!(tokens.at(next), ";" | "}") => {
                    return Some(index);
                }
                _ => {}
            }
            index = next;
        }
    }

    /// `opening` is the `(` of `a.b(`.
    fn charge_library(&mut self, opening: usize) {
        let tokens = self.tokens;
        let Some(start) = opening.checked_sub(3).filter(|&start| tokens.is_qualifier(start)) else { return };
        let Some(import) = self.imports.iter().find(|import| import.name == tokens.at(start)) else { return };
        let function = tokens.before(opening);
        let charge_in = |table: &[(&str, &'static str, &str)]| {
            let mut rows = table.iter().filter(|(package, _, _)| *package == import.path);
            rows.find(|(_, _, functions)| functions.split(' ').any(|listed| listed == function)).map(|row| row.1)
        };
        if let Some(charge) = charge_in(&BY_FIRST_ARGUMENT)
            && let Some(argument) = tokens.split(tokens.inside(opening), ",").first()
        {
            self.wrap(argument.clone(), charge);
        } else if let Some(charge) = charge_in(&BY_RESULT) {
            self.wrap(start..tokens.after(opening), charge);
        } else if let Some(prefix) = charge_in(&SEARCHES) {
            let text = format!("{}.{prefix}{function}", COUNTING.name);
            self.edits.push(Edit { bytes: tokens.bytes(start..opening), text });
        }
    }

    fn charge_built_in(&mut self, opening: usize) {
        let tokens = self.tokens;
        let name = tokens.before(opening);
        // A method or a function of the file's own may have such a name.
        if !is_name(name) || self.selection.file.declares(name) || tokens.before(opening - 1) == ")" {
            return;
        }
        let call = opening - 1..tokens.after(opening);
        let arguments = tokens.split(tokens.inside(opening), ",");
        match (name, &arguments[..]) {
            ("copy", [_, _]) if !self.has_own_copy => self.wrap(call, "Copied"),
            ("make", [kind, _, ..]) if tokens.at(kind.start) == "[" => self.wrap(call, "Read"),
            ("append", [_, spread]) if tokens.at(spread.end - 1) == "..." => {
                self.wrap(spread.start..spread.end - 1, "Moved");
            }
            ("string", [_]) if tokens.before(call.start) != "]" => self.wrap(call, "Moved"),
            ("byte" | "rune", [text]) if tokens.before(call.start) == "]" && tokens.at(text.start) != "nil" => {
                self.wrap(text.clone(), "Moved");
            }
            _ => {}
        }
    }

    /// `text += piece` and `text = piece + text` copy the whole text.
    fn charge_joining(&mut self, operator: usize) {
        let tokens = self.tokens;
        let mut start = operator.saturating_sub(1);
        while start >= 2 && tokens.before(start) == "." {
            start -= 2;
        }
        let variable: Vec<&str> = (start..operator).map(|index| tokens.at(index)).collect();
        let is_plain = !variable.is_empty() && variable.iter().step_by(2).all(|token| is_name(token) && *token != "_");
        let starts_line = tokens.before(start) == ";" && !tokens.is_written(start - 1);
        if !is_plain || !(starts_line || tokens.before(start) == "{") {
            return;
        }
        let mut value = Vec::new();
        let mut index = operator + 1;
        while !matches!(tokens.at(index), ";" | "}" | ")" | "") {
            value.push(tokens.at(index));
            index = tokens.after(index);
        }
        let adds_itself = value.contains(&"+") && value.split(|token| *token == "+").any(|term| term == variable);
        if tokens.at(operator) == "+=" || adds_itself {
            self.insert_before(start, format!("{}.Joined({});", COUNTING.name, variable.concat()));
        }
    }

    fn wrap(&mut self, value: Range<usize>, charge: &str) {
        if !value.is_empty() {
            self.insert_before(value.start, format!("{}.{charge}(", COUNTING.name));
            self.insert_after(value.end - 1, ")".into());
        }
    }

    fn insert_before(&mut self, index: usize, text: String) {
        let at = self.tokens.bytes(index..index + 1).start;
        self.edits.push(Edit { bytes: at..at, text });
    }

    fn insert_after(&mut self, index: usize, text: String) {
        let at = self.tokens.bytes(index..index + 1).end;
        self.edits.push(Edit { bytes: at..at, text });
    }
}
