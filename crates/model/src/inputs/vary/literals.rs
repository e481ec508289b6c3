//! Finds the markers in a solution's source, in any language.
//!
//! It needs no parser, because a marker that is found by mistake only makes one more legal input.

use super::markers::{Marker, with_neighbours};
use std::collections::BTreeSet;

/// A source may hold a table of thousands. The first ones are taken.
const MOST_LITERALS: usize = 400;
const LONGEST_TEXT: usize = 1000;
/// A collision costs some milliseconds to find.
const MOST_BASES: usize = 3;
const MOST_MODULI: usize = 2;

#[derive(Clone)]
struct Literal {
    value: Marker,
    /// What stands between it and the literal before, without spaces and brackets.
    operator: String,
}

type Operation = fn(&Marker, &Marker) -> Option<Marker>;

/// How the languages spell each operation, from the one that binds most tightly.
const OPERATIONS: [(&[&str], Operation); 5] = [
    (&["**", ".pow", "pow,"], |left, right| numbers(left, right, |a, b| a.checked_pow(b.try_into().ok()?))),
    (&["*", ".repeat", ","], times),
    (&["+"], |left, right| numbers(left, right, i64::checked_add)),
    (&["-"], |left, right| numbers(left, right, i64::checked_sub)),
    (&["<<"], |left, right| numbers(left, right, |a, b| a.checked_mul(2i64.checked_pow(b.try_into().ok()?)?))),
];

/// Its literals and what arithmetic on them comes to, with their neighbours and negations.
pub fn markers_in(source: &str) -> Vec<Marker> {
    let mut literals = literals(source);
    let mut found: BTreeSet<Marker> = literals.iter().map(|literal| literal.value.clone()).collect();
    for (operators, operation) in OPERATIONS {
        literals = folded(literals, operators, operation);
        found.extend(literals.iter().map(|literal| literal.value.clone()));
    }
    let numbers: Vec<i64> = found.iter().filter_map(number).collect();
    found.extend(numbers.iter().copied().flat_map(with_neighbours).map(Marker::Number));
    found.extend(hashes(&numbers));
    found.extend(found.iter().filter_map(next_text).collect::<Vec<Marker>>());
    found.into_iter().collect()
}

/// A string that stands for "above all" is passed by the same with one more letter.
fn next_text(marker: &Marker) -> Option<Marker> {
    let Marker::Text(text) = marker else { return None };
    Some(Marker::Text(format!("{text}{}", text.chars().last()?)))
}

fn hashes(numbers: &[i64]) -> Vec<Marker> {
    let positive = numbers.iter().filter_map(|&number| u64::try_from(number).ok());
    let bases = positive.clone().filter(|number| (26..1 << 20).contains(number)).rev().take(MOST_BASES);
    let moduli =
        positive.filter(|number| (1 << 16..1 << 32).contains(number) && number % 2 == 1).rev().take(MOST_MODULI);
    let moduli: Vec<u64> = moduli.chain([1 << 32, 0]).collect();
    bases.flat_map(|base| moduli.iter().map(move |&modulus| Marker::Hash { base, modulus })).collect()
}

fn folded(literals: Vec<Literal>, operators: &[&str], operation: Operation) -> Vec<Literal> {
    let mut result: Vec<Literal> = Vec::new();
    for literal in literals {
        if operators.contains(&literal.operator.as_str())
            && let Some(left) = result.last_mut()
            && let Some(value) = operation(&left.value, &literal.value)
            && (literal.operator != "," || number(&value).is_none())
        {
            left.value = value;
        } else {
            result.push(literal);
        }
    }
    result
}

fn number(marker: &Marker) -> Option<i64> {
    if let Marker::Number(number) = marker { Some(*number) } else { None }
}

fn numbers(left: &Marker, right: &Marker, operation: fn(i64, i64) -> Option<i64>) -> Option<Marker> {
    operation(number(left)?, number(right)?).map(Marker::Number)
}

fn times(left: &Marker, right: &Marker) -> Option<Marker> {
    let ((Marker::Text(text), count) | (count, Marker::Text(text))) = (left, right) else {
        return numbers(left, right, i64::checked_mul);
    };
    let count = usize::try_from(number(count)?).ok()?;
    (text.len().checked_mul(count)? <= LONGEST_TEXT).then(|| Marker::Text(text.repeat(count)))
}

fn literals(source: &str) -> Vec<Literal> {
    let mut literals: Vec<Literal> = Vec::new();
    let mut operator = String::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next()
        && literals.len() < MOST_LITERALS
    {
        let (token, after) = rest.split_at(token_length(rest, first));
        rest = after;
        let Some(value) = value_of(token) else {
            operator.extend(token.chars().filter(|letter| !" ()".contains(*letter)));
            continue;
        };
        if operator == "," && literals.last().is_some_and(|left| left.operator.ends_with("pow")) {
            operator = "pow,".into();
        }
        literals.push(Literal { value, operator: std::mem::take(&mut operator) });
    }
    literals
}

/// Of a word, a number, a quotation that ends on its line, or else of one character.
fn token_length(text: &str, first: char) -> usize {
    let bytes = text.as_bytes();
    if first.is_ascii_alphanumeric() || first == '_' {
        let continues = |index: usize| {
            let joins_digits = b".'".contains(&bytes[index]) && bytes.get(index + 1).is_some_and(u8::is_ascii_digit);
            bytes[index].is_ascii_alphanumeric() || bytes[index] == b'_' || (first.is_ascii_digit() && joins_digits)
        };
        return (0..bytes.len()).find(|&index| !continues(index)).unwrap_or(bytes.len());
    }
    if "\"'`".contains(first)
        && let Some(end) = bytes[1..].iter().take(LONGEST_TEXT).position(|&byte| byte == bytes[0] || byte == b'\n')
        && bytes[1 + end] != b'\n'
    {
        return end + 2;
    }
    first.len_utf8()
}

fn value_of(token: &str) -> Option<Marker> {
    if token.len() > 2 && token.starts_with(['"', '\'', '`']) {
        return Some(Marker::Text(token[1..token.len() - 1].into()));
    }
    if !token.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let digits = token.replace(['_', '\''], "").to_lowercase();
    // What follows is a suffix, as in 1LL, 1u64 or 1n.
    let digits = digits.split(['l', 'u', 'i', 'n']).next()?;
    let number = match digits.strip_prefix("0x") {
        Some(hexadecimal) => i64::from_str_radix(hexadecimal, 16).ok()?,
        None => digits.parse().ok().or_else(|| digits.parse::<f64>().ok().map(|real| real as i64))?,
    };
    Some(Marker::Number(number))
}
