//! The bounds in constraints: numbers, or arithmetic such as `nums.length - 1`.

mod expression;
mod parser;
mod scope;

pub use scope::Scope;

use expression::Expression;
use serde::Deserialize;
use serde_json::Value as Json;
use std::fmt;

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Json")]
pub struct Bound {
    /// As it was written, for messages.
    text: String,
    expression: Expression,
}

/// The least and the most, both included.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "two bounds: [least, most]")]
pub struct Span(pub Bound, pub Bound);

impl Bound {
    pub fn whole(&self, scope: &Scope) -> i64 {
        self.expression.whole_value(scope, f64::floor)
    }

    pub fn real(&self, scope: &Scope) -> f64 {
        self.expression.real_value(scope)
    }

    /// The parameters that it depends on.
    pub fn names(&self) -> Vec<&str> {
        self.expression.names()
    }
}

impl Span {
    pub fn whole(&self, scope: &Scope) -> (i64, i64) {
        let Self(least, most) = self;
        (least.expression.whole_value(scope, f64::ceil), most.whole(scope))
    }

    pub fn real(&self, scope: &Scope) -> (f64, f64) {
        let Self(least, most) = self;
        (least.real(scope), most.real(scope))
    }

    pub fn holds(&self, number: i64, scope: &Scope) -> bool {
        let (least, most) = self.whole(scope);
        (least..=most).contains(&number)
    }

    pub fn names(&self) -> Vec<&str> {
        let Self(least, most) = self;
        [least.names(), most.names()].concat()
    }
}

impl TryFrom<Json> for Bound {
    type Error = &'static str;

    fn try_from(json: Json) -> Result<Self, Self::Error> {
        let Some(expression) = expression_of(&json) else {
            return Err(r#"a bound is a number, or short arithmetic such as "10^5", "n - 1" or "nums.length""#);
        };
        let text = match json {
            Json::String(text) => text,
            number => number.to_string(),
        };
        Ok(Self { text, expression })
    }
}

fn expression_of(json: &Json) -> Option<Expression> {
    if let Some(text) = json.as_str() {
        return parser::parse(text);
    }
    if let Some(number) = json.as_i64() {
        return Some(Expression::whole(number.into()));
    }
    json.as_f64().map(Expression::Real)
}

impl fmt::Display for Bound {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self(least, most) = self;
        if least.text == most.text { write!(formatter, "{least}") } else { write!(formatter, "from {least} to {most}") }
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
mod tests;
