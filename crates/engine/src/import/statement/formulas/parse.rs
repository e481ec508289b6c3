//! Parses a chain of comparisons, such as `1 <= m, n == grid.length <= 10^5`. It resolves no name.

use crate::import::pattern::pattern;

/// This bounds the recursion too.
const LONGEST_FORMULA: usize = 250;
/// Each term of a chain is compared with every other.
const MOST_TERMS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(String),
    Letter(char),
    /// As in `n`, `grid[i].length` or `Node.val`.
    Name(String),
    Operation(Box<Term>, char, Box<Term>),
    /// `min`, `max`, `sum` or `abs`, with its arguments. A minus sign is the function `-`.
    Call(String, Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    AtMost,
    Less,
    Equal,
    Different,
}

/// Groups of terms from the least to the greatest, with a link between each group and the next.
#[derive(Clone, Debug)]
pub struct Chain {
    pub groups: Vec<Vec<Term>>,
    pub links: Vec<Link>,
}

pub fn chain(text: &str) -> Option<Chain> {
    if text.len() > LONGEST_FORMULA {
        return None;
    }
    let text = text.replace('≤', "<=").replace('≥', ">=").replace('≠', "!=").replace('×', "*").replace(['−', '–'], "-");
    let text = pattern!(r"\b(\d{1,3}),(\d\d\d)\b").replace_all(&text, "$1$2").replace(".length()", ".length");
    let mut parser = Parser { rest: &text };
    let mut chain = Chain { groups: vec![parser.group()?], links: Vec::new() };
    let mut directions = Vec::new();
    while let Some((symbol, link)) = parser.link() {
        directions.extend(symbol.chars().next().filter(|first| "<>".contains(*first)));
        chain.links.push(link);
        chain.groups.push(parser.group()?);
    }
    directions.dedup();
    if !parser.rest.trim().is_empty()
        || chain.links.is_empty()
        || directions.len() > 1
        || chain.groups.iter().map(Vec::len).sum::<usize>() > MOST_TERMS
    {
        return None;
    }
    if directions == ['>'] {
        chain.groups.reverse();
        chain.links.reverse();
    }
    Some(chain)
}

pub fn term(text: &str) -> Option<Term> {
    let mut parser = Parser { rest: text };
    let term = if text.len() <= LONGEST_FORMULA { parser.sum()? } else { return None };
    parser.rest.trim().is_empty().then_some(term)
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn link(&mut self) -> Option<(&'static str, Link)> {
        use Link::{AtMost, Different, Equal, Less};
        let links =
            [("<=", AtMost), (">=", AtMost), ("<", Less), (">", Less), ("==", Equal), ("=", Equal), ("!=", Different)];
        links.into_iter().find(|(symbol, _)| self.take(symbol))
    }

    fn group(&mut self) -> Option<Vec<Term>> {
        let mut terms = vec![self.sum()?];
        while self.take(",") {
            terms.push(self.sum()?);
        }
        Some(terms)
    }

    fn sum(&mut self) -> Option<Term> {
        self.operations(&["+", "-"], Self::product)
    }

    fn product(&mut self) -> Option<Term> {
        self.operations(&["*", "/", "%"], Self::signed)
    }

    fn signed(&mut self) -> Option<Term> {
        if self.take("-") {
            return Some(Term::Call("-".into(), vec![self.signed()?]));
        }
        let base = self.operand()?;
        if self.take("^") { Some(Term::Operation(base.into(), '^', self.signed()?.into())) } else { Some(base) }
    }

    fn operations(&mut self, symbols: &[&str], operand: fn(&mut Self) -> Option<Term>) -> Option<Term> {
        let mut term = operand(self)?;
        while let Some(symbol) = symbols.iter().find(|symbol| self.take(symbol)) {
            term = Term::Operation(term.into(), symbol.chars().next()?, operand(self)?.into());
        }
        Some(term)
    }

    fn operand(&mut self) -> Option<Term> {
        if self.take("(") {
            return self.sum().filter(|_| self.take(")"));
        }
        if self.take("|") {
            return Some(Term::Call("abs".into(), vec![self.sum().filter(|_| self.take("|"))?]));
        }
        if let Some(quoted) = self.take_match(pattern!(r#"^('.'|".")"#)) {
            return quoted.chars().nth(1).map(Term::Letter);
        }
        if let Some(number) = self.take_match(pattern!(r"^\d+(\.\d+)?(e-?\d+)?")) {
            // As in `2n`.
            if self.rest.starts_with(|next: char| next.is_ascii_alphabetic() || next == '(') {
                return Some(Term::Operation(Term::Number(number).into(), '*', self.operand()?.into()));
            }
            return Some(Term::Number(number));
        }
        if let Some(opening) = self.take_match(pattern!(r"^(min|max|sum|abs) ?\(")) {
            return Some(Term::Call(opening[..3].to_lowercase(), self.group().filter(|_| self.take(")"))?));
        }
        self.take_match(pattern!(r"^[a-z]\w*(\[[^\[\]]+\]|\.[a-z]+)*")).map(Term::Name)
    }

    fn take(&mut self, symbol: &str) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(symbol) else { return false };
        self.rest = rest;
        true
    }

    fn take_match(&mut self, pattern: &regex_lite::Regex) -> Option<String> {
        let rest = self.rest.trim_start();
        let (found, after) = rest.split_at(pattern.find(rest)?.end());
        self.rest = after;
        Some(found.into())
    }
}
