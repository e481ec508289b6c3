//! A bound's arithmetic, and its value. It saturates, so that no bound can overflow.
//!
//! A bound on whole numbers is worked out in 128 bits, so that `2^63 - 1` is exactly the largest long, and its division
//! drops the remainder. A bound on a `double` is worked out in real numbers, so that `1/2` is a half.

use super::scope::{Measure, Scope};

#[derive(Clone, Debug)]
pub enum Expression {
    /// Its value in each kind of arithmetic.
    Constant {
        whole: i128,
        real: f64,
    },
    /// A number with a fraction, which makes real arithmetic of any bound that holds it.
    Real(f64),
    Parameter {
        name: String,
        measure: Measure,
    },
    Operation {
        operator: Operator,
        left: Box<Self>,
        right: Box<Self>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

impl Operator {
    fn apply(self, left: i128, right: i128) -> i128 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div(right).unwrap_or(0),
            Self::Power => left.saturating_pow(right.clamp(0, 128) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }

    fn apply_to_reals(self, left: f64, right: f64) -> f64 {
        let result = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide if right == 0.0 => 0.0,
            Self::Divide => left / right,
            // `powf` may be off in its last bit, and `10^-5` must be the number that `0.00001` is.
            Self::Power if right < 0.0 => 1.0 / left.powf(-right),
            Self::Power => left.powf(right),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        };
        if result.is_nan() { 0.0 } else { result.clamp(f64::MIN, f64::MAX) }
    }
}

impl Expression {
    pub fn whole(number: i128) -> Self {
        Self::Constant { whole: number, real: number as f64 }
    }

    /// Constants are folded at once, because a range is evaluated for each item of a list.
    pub fn operation(operator: Operator, left: Self, right: Self) -> Self {
        let (&Self::Constant { whole: left_whole, real: left_real }, &Self::Constant { whole, real }) = (&left, &right)
        else {
            return Self::Operation { operator, left: Box::new(left), right: Box::new(right) };
        };
        let real_result = operator.apply_to_reals(left_real, real);
        if operator == Operator::Power && whole < 0 {
            return Self::Real(real_result);
        }
        Self::Constant { whole: operator.apply(left_whole, whole), real: real_result }
    }

    /// `round` makes a whole number of a bound that has a fraction in it.
    pub fn whole_value(&self, scope: &Scope, round: fn(f64) -> f64) -> i64 {
        match self.wide_value(scope) {
            Some(number) => number.clamp(i64::MIN.into(), i64::MAX.into()) as i64,
            None => round(self.real_value(scope)) as i64,
        }
    }

    /// None if it has a fraction in it.
    fn wide_value(&self, scope: &Scope) -> Option<i128> {
        match self {
            Self::Constant { whole, .. } => Some(*whole),
            Self::Real(_) => None,
            Self::Parameter { name, measure } => Some(scope.get(name, *measure).into()),
            Self::Operation { operator, left, right } => {
                Some(operator.apply(left.wide_value(scope)?, right.wide_value(scope)?))
            }
        }
    }

    pub fn real_value(&self, scope: &Scope) -> f64 {
        match self {
            Self::Constant { real, .. } | Self::Real(real) => *real,
            Self::Parameter { name, measure } => scope.get_real(name, *measure),
            Self::Operation { operator, left, right } => {
                operator.apply_to_reals(left.real_value(scope), right.real_value(scope))
            }
        }
    }

    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Constant { .. } | Self::Real(_) => Vec::new(),
            Self::Parameter { name, .. } => vec![name],
            Self::Operation { left, right, .. } => [left.names(), right.names()].concat(),
        }
    }
}
