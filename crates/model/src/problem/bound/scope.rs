//! The parameters that a bound may name, and what it may measure of each.

use crate::value::Value;

#[derive(Clone, Copy, Debug)]
pub enum Measure {
    /// The parameter itself, which is a number.
    Number,
    Length,
    Columns,
    Total,
}

#[derive(Clone)]
struct Variable<'a> {
    name: &'a str,
    number: i64,
    /// Of a `double` alone.
    real: Option<f64>,
    length: usize,
    columns: usize,
    total: usize,
}

/// A name that is set again hides its earlier value.
#[derive(Clone, Default)]
pub struct Scope<'a> {
    variables: Vec<Variable<'a>>,
}

impl<'a> Scope<'a> {
    pub fn set(&mut self, name: &'a str, value: &Value) {
        self.variables.push(Variable {
            name,
            number: value.int().unwrap_or(0),
            real: if let Value::Float(real) = value { Some(*real) } else { None },
            length: value.length(),
            columns: value.items().first().map_or(0, Value::length),
            total: value.elements(),
        });
    }

    /// For a list whose items are yet to be chosen. A flat list has 0 columns.
    pub fn set_shape(&mut self, name: &'a str, length: usize, columns: usize) {
        self.variables.push(Variable { name, number: 0, real: None, length, columns, total: length * columns.max(1) });
    }

    pub(super) fn get_real(&self, name: &str, measure: Measure) -> f64 {
        let real = self.find(name).and_then(|variable| variable.real);
        real.unwrap_or_else(|| self.get(name, measure) as f64)
    }

    fn find(&self, name: &str) -> Option<&Variable<'a>> {
        self.variables.iter().rfind(|variable| variable.name == name)
    }

    /// 0 for a parameter that has no value yet.
    pub(super) fn get(&self, name: &str, measure: Measure) -> i64 {
        let Some(variable) = self.find(name) else { return 0 };
        match measure {
            Measure::Number => variable.number,
            Measure::Length => variable.length as i64,
            Measure::Columns => variable.columns as i64,
            Measure::Total => variable.total as i64,
        }
    }
}
