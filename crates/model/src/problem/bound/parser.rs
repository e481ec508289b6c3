//! Reads a bound's arithmetic by recursive descent. Every operator groups from the left.

use super::expression::{Expression, Operator};
use super::scope::Measure;

/// This bounds the recursion too.
const LONGEST_BOUND: usize = 200;

pub fn parse(text: &str) -> Option<Expression> {
    if text.len() > LONGEST_BOUND {
        return None;
    }
    let without_spaces = text.replace(' ', "");
    let mut parser = Parser { rest: &without_spaces };
    let expression = parser.sum()?;
    if parser.rest.is_empty() { Some(expression) } else { None }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Option<Expression> {
        // `-x` is read as `0 - x`.
        let mut sum = if self.rest.starts_with('-') { Expression::whole(0) } else { self.product()? };
        while let Some(operator) = self.take_operator(&[('+', Operator::Add), ('-', Operator::Subtract)]) {
            sum = Expression::operation(operator, sum, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Expression> {
        let mut product = self.power()?;
        while let Some(operator) = self.take_operator(&[('*', Operator::Multiply), ('/', Operator::Divide)]) {
            product = Expression::operation(operator, product, self.power()?);
        }
        Some(product)
    }

    fn power(&mut self) -> Option<Expression> {
        let mut power = self.operand()?;
        while self.take('^') {
            let is_negative = self.take('-');
            let mut exponent = self.operand()?;
            if is_negative {
                exponent = Expression::operation(Operator::Subtract, Expression::whole(0), exponent);
            }
            power = Expression::operation(Operator::Power, power, exponent);
        }
        Some(power)
    }

    /// A sum in brackets, the lesser or greater of two, a parameter or a number.
    fn operand(&mut self) -> Option<Expression> {
        if self.take('(') {
            let inside = self.sum()?;
            return if self.take(')') { Some(inside) } else { None };
        }
        let word = self.take_word();
        match word {
            "min" if self.take('(') => self.pair(Operator::Min),
            "max" if self.take('(') => self.pair(Operator::Max),
            _ if word.starts_with(char::is_alphabetic) => parameter(word),
            _ => number(word),
        }
    }

    /// What follows `min(` or `max(`.
    fn pair(&mut self, operator: Operator) -> Option<Expression> {
        let left = self.sum()?;
        if !self.take(',') {
            return None;
        }
        let right = self.sum()?;
        if self.take(')') { Some(Expression::operation(operator, left, right)) } else { None }
    }

    fn take(&mut self, symbol: char) -> bool {
        let Some(rest) = self.rest.strip_prefix(symbol) else { return false };
        self.rest = rest;
        true
    }

    fn take_operator(&mut self, operators: &[(char, Operator)]) -> Option<Operator> {
        for &(symbol, operator) in operators {
            if self.take(symbol) {
                return Some(operator);
            }
        }
        None
    }

    fn take_word(&mut self) -> &'a str {
        let mut length = word_length(self.rest);
        // The sign in `1e-5` is part of the number.
        let (word, after) = self.rest.split_at(length);
        if word.starts_with(|first: char| first.is_ascii_digit())
            && word.ends_with(['e', 'E'])
            && after.starts_with(['-', '+'])
        {
            length += 1 + word_length(&after[1..]);
        }
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        word
    }
}

fn word_length(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(byte)).count()
}

/// Reads `12`, `0.5` or `1e9`.
fn number(word: &str) -> Option<Expression> {
    if let Ok(whole) = word.parse() {
        return Some(Expression::whole(whole));
    }
    let real: f64 = word.parse().ok()?;
    real.is_finite().then_some(Expression::Real(real))
}

/// Reads `n` or `nums.length`.
fn parameter(word: &str) -> Option<Expression> {
    let (name, suffix) = word.split_once('.').unwrap_or((word, ""));
    let measure = match suffix {
        "" => Measure::Number,
        "length" => Measure::Length,
        "columns" => Measure::Columns,
        "total" => Measure::Total,
        _ => return None,
    };
    Some(Expression::Parameter { name: name.into(), measure })
}
