//! The bounds in constraints: numbers, or arithmetic such as `nums.length - 1`.

use crate::value::Value;
use serde::Deserialize;
use std::fmt;

/// This bounds the parser's recursion too.
const LONGEST_BOUND: usize = 200;

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "serde_json::Value")]
pub struct Bound {
    text: String,
    term: Term,
}

#[derive(Clone, Debug)]
enum Term {
    Whole(i64),
    Real(f64),
    /// A parameter, and which of `MEASURES` is taken of it.
    Measure(String, usize),
    Operation(char, Box<[Term; 2]>),
}

const MEASURES: [&str; 4] = ["", "length", "columns", "total"];

/// The least and the most, both included.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "two bounds: [least, most]")]
pub struct Span(pub Bound, pub Bound);

/// The parameters that a bound may name, each with its `MEASURES`.
#[derive(Clone, Default)]
pub struct Scope<'a>(Vec<(&'a str, [i64; 4])>);

impl<'a> Scope<'a> {
    pub fn set(&mut self, name: &'a str, value: &Value) {
        let columns = value.items().first().map_or(0, Value::length);
        self.0.push((name, [value.int().unwrap_or(0), value.length() as i64, columns as i64, value.elements() as i64]));
    }

    /// For a list whose items are yet to be chosen.
    pub fn set_shape(&mut self, name: &'a str, length: usize, columns: usize) {
        self.0.push((name, [0, length, columns, length * columns.max(1)].map(|size| size as i64)));
    }
}

impl Term {
    fn whole(&self, scope: &Scope) -> i64 {
        match self {
            Self::Whole(number) => *number,
            Self::Real(number) => *number as i64,
            Self::Measure(name, measure) => {
                scope.0.iter().rfind(|(known, _)| known == name).map_or(0, |(_, sizes)| sizes[*measure])
            }
            Self::Operation(operator, sides) => {
                let (left, right) = (sides[0].whole(scope), sides[1].whole(scope));
                match operator {
                    '+' => left.saturating_add(right),
                    '-' => left.saturating_sub(right),
                    '*' => left.saturating_mul(right),
                    '/' => left.checked_div(right).unwrap_or(0),
                    _ => left.saturating_pow(right.clamp(0, 64) as u32),
                }
            }
        }
    }

    fn names(&self) -> Vec<&str> {
        match self {
            Self::Measure(name, _) => vec![name],
            Self::Operation(_, sides) => sides.iter().flat_map(Self::names).collect(),
            _ => Vec::new(),
        }
    }

    fn operation(operator: char, left: Self, right: Self) -> Self {
        let term = Self::Operation(operator, Box::new([left, right]));
        if term.names().is_empty() { Self::Whole(term.whole(&Scope::default())) } else { term }
    }

    /// Reads operators of this `level` and tighter ones from the front of `rest`.
    fn read(rest: &mut &str, level: usize) -> Option<Self> {
        let Some(operators) = ["+-", "*/", "^"].get(level) else { return Self::read_atom(rest) };
        let mut term = if level == 0 && rest.starts_with('-') { Self::Whole(0) } else { Self::read(rest, level + 1)? };
        while let Some(operator) = rest.chars().next().filter(|&next| operators.contains(next)) {
            *rest = &rest[1..];
            term = Self::operation(operator, term, Self::read(rest, level + 1)?);
        }
        Some(term)
    }

    fn read_atom(rest: &mut &str) -> Option<Self> {
        if let Some(inside) = rest.strip_prefix('(') {
            *rest = inside;
            let term = Self::read(rest, 0)?;
            *rest = rest.strip_prefix(')')?;
            return Some(term);
        }
        let end = rest.find(|next: char| !next.is_ascii_alphanumeric() && !"_.".contains(next)).unwrap_or(rest.len());
        let word;
        (word, *rest) = rest.split_at(end);
        if !word.starts_with(char::is_alphabetic) {
            return word.parse().ok().map(Self::Whole);
        }
        let (name, measure) = word.split_once('.').unwrap_or((word, ""));
        Some(Self::Measure(name.into(), MEASURES.iter().position(|known| *known == measure)?))
    }
}

impl Bound {
    pub fn whole(&self, scope: &Scope) -> i64 {
        self.term.whole(scope)
    }

    pub fn real(&self, scope: &Scope) -> f64 {
        match self.term {
            Term::Real(number) => number,
            _ => self.whole(scope) as f64,
        }
    }

    /// The parameters that it depends on.
    pub fn names(&self) -> Vec<&str> {
        self.term.names()
    }
}

impl Span {
    pub fn whole(&self, scope: &Scope) -> (i64, i64) {
        (self.0.whole(scope), self.1.whole(scope))
    }

    pub fn holds(&self, number: i64, scope: &Scope) -> bool {
        self.0.whole(scope) <= number && number <= self.1.whole(scope)
    }

    pub fn names(&self) -> Vec<&str> {
        [self.0.names(), self.1.names()].concat()
    }
}

impl TryFrom<serde_json::Value> for Bound {
    type Error = String;

    fn try_from(json: serde_json::Value) -> Result<Self, String> {
        let text = json.as_str().map_or_else(|| json.to_string(), str::to_owned);
        let written = json.as_str().filter(|text| text.len() <= LONGEST_BOUND).and_then(|text| {
            let packed = text.replace(' ', "");
            let mut rest = packed.as_str();
            Term::read(&mut rest, 0).filter(|_| rest.is_empty())
        });
        match json.as_i64().map(Term::Whole).or(json.as_f64().map(Term::Real)).or(written) {
            Some(term) => Ok(Self { text, term }),
            None => {
                Err("a bound is a number, or short arithmetic such as \"10^5\", \"n - 1\" or \"nums.length\"".into())
            }
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0.text == self.1.text {
            true => write!(formatter, "{}", self.0),
            false => write!(formatter, "from {} to {}", self.0, self.1),
        }
    }
}

#[cfg(test)]
impl schemars::JsonSchema for Bound {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Bound".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": ["number", "string"], "examples": [1, "10^5", "nums.length - 1"]})
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_has_the_usual_precedence() {
        let mut scope = Scope::default();
        scope.set("n", &Value::Int(5));
        scope.set_shape("grid", 2, 3);
        let value = |text: &str| Bound::try_from(serde_json::json!(text)).ok().map(|bound| bound.whole(&scope));
        assert_eq!(value("-2^31"), Some(-2147483648));
        assert_eq!(value("2 * 10^4 - 1"), Some(19999));
        assert_eq!(value("n * (n - 1) / 2"), Some(10));
        assert_eq!(value("grid.length * grid.columns"), Some(6));
        for bad in ["", "n +", "(n", "n.size", "é", "1..2"] {
            assert_eq!(value(bad), None, "{bad}");
        }
    }
}
