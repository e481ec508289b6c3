//! A bound's arithmetic, and its value. It saturates, so that no bound can overflow.
//! The steps are in 128 bits, so that `2^63 - 1` is exactly the largest long.

use super::scope::{Measure, Scope};

#[derive(Clone, Debug)]
pub enum Expression {
    Whole(i128),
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
    fn apply(self, left: i128, right: i128) -> i128 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div(right).unwrap_or(0),
            Self::Power => left.saturating_pow(right.clamp(0, 128) as u32),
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
        self.wide_value(scope).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    fn wide_value(&self, scope: &Scope) -> i128 {
        match self {
            Self::Whole(number) => *number,
            Self::Real(number) => *number as i128,
            Self::Parameter { name, measure } => scope.get(name, *measure).into(),
            Self::Operation { operator, left, right } => {
                operator.apply(left.wide_value(scope), right.wide_value(scope))
            }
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
