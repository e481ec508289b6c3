//! A bound's arithmetic, and its value. It saturates, so that no bound can overflow.

use super::scope::{Measure, Scope};

#[derive(Clone, Debug)]
pub enum Expression {
    Whole(i64),
    Real(f64),
    Parameter { name: String, measure: Measure },
    Operation { operator: Operator, left: Box<Self>, right: Box<Self> },
}

#[derive(Clone, Copy, Debug)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

impl Operator {
    fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div(right).unwrap_or(0),
            Self::Power => left.saturating_pow(right.clamp(0, 64) as u32),
        }
    }
}

impl Expression {
    /// Constants are folded at once, because a range is evaluated for each item of a list.
    pub fn operation(operator: Operator, left: Self, right: Self) -> Self {
        match (&left, &right) {
            (Self::Whole(left), Self::Whole(right)) => Self::Whole(operator.apply(*left, *right)),
            _ => Self::Operation { operator, left: Box::new(left), right: Box::new(right) },
        }
    }

    pub fn evaluate(&self, scope: &Scope) -> i64 {
        match self {
            Self::Whole(number) => *number,
            Self::Real(number) => *number as i64,
            Self::Parameter { name, measure } => scope.get(name, *measure),
            Self::Operation { operator, left, right } => operator.apply(left.evaluate(scope), right.evaluate(scope)),
        }
    }

    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Whole(_) | Self::Real(_) => Vec::new(),
            Self::Parameter { name, .. } => vec![name],
            Self::Operation { left, right, .. } => [left.names(), right.names()].concat(),
        }
    }
}
