//! The legal values of one parameter: its written constraint, laid over its type.

use super::file::{Constraint, TreeKind};
use super::{Scope, Span};
use crate::support::text::shortened;
use crate::value::{self, Tree, Type, Value};

#[derive(Clone, Debug, Default)]
pub struct Domain {
    pub kind: Type,
    pub length: Option<Span>,
    pub total: Option<Span>,
    pub range: Option<Span>,
    /// Empty when any value will do.
    pub choices: Vec<Value>,
    /// One for all items, characters or nodes; or one for each position of a tuple.
    pub parts: Vec<Domain>,
    pub tuple: bool,
    pub rectangle: bool,
    pub square: bool,
    pub sorted: bool,
    pub distinct: bool,
    pub distinct_sets: bool,
    pub tree: Option<TreeKind>,
}

fn letters(alphabet: &str) -> Vec<Value> {
    let written: Vec<char> = alphabet.chars().collect();
    let (mut rest, mut letters) = (&written[..], Vec::new());
    while let [first, after @ ..] = rest {
        let last;
        (last, rest) = if let ['-', last, after @ ..] = after { (last, after) } else { (first, after) };
        letters.extend((*first..=*last).map(Value::Char));
    }
    letters
}

impl Domain {
    pub(super) fn new(kind: &Type, written: &Constraint, board: bool) -> Result<Self, String> {
        let part = match kind {
            Type::Array(item) => Some(&**item),
            Type::String => Some(&Type::Character),
            Type::ListNode | Type::TreeNode => Some(&Type::Integer),
            _ => None,
        };
        let has_rows = kind.item().is_some_and(|item| !item.is_scalar());
        let has_letters = matches!(kind.base(), Type::String | Type::Character);
        let misfits = [
            ("length", written.length.is_some() && part.is_none()),
            ("total", written.total.is_some() && part.is_none()),
            ("each", written.each.is_some() && part.is_none()),
            ("fields", !written.fields.is_empty() && kind.item().is_none()),
            ("sorted", written.sorted && (part.is_none() || *kind == Type::TreeNode)),
            ("distinct", written.distinct && part.is_none()),
            ("distinct_sets", written.distinct_sets && !has_rows),
            ("columns", written.columns.is_some() && !has_rows),
            ("square", written.square && !has_rows),
            ("range", written.range.is_some() && (has_letters || *kind.base() == Type::Boolean)),
            ("alphabet", written.alphabet.is_some() && !has_letters),
            ("tree", written.tree.is_some() && *kind != Type::TreeNode),
        ];
        if let Some((key, _)) = misfits.iter().find(|(_, misfit)| *misfit) {
            return Err(format!("`{key}` does not apply to a value of type {kind}; remove it"));
        }
        for span in [&written.length, &written.columns, &written.total, &written.range].into_iter().flatten() {
            if span.names().is_empty() && span.0.real(&Scope::default()) > span.1.real(&Scope::default()) {
                return Err(format!("nothing lies {span}; put the least bound first"));
            }
        }
        let mut domain = Self {
            kind: kind.clone(),
            length: written.length.clone(),
            total: written.total.clone(),
            tuple: !written.fields.is_empty(),
            rectangle: board || written.square || written.columns.is_some(),
            square: written.square,
            sorted: written.sorted,
            distinct: written.distinct || written.distinct_sets || written.tree == Some(TreeKind::Bst),
            distinct_sets: written.distinct_sets,
            tree: written.tree,
            ..Self::default()
        };
        let is_leaf = part.is_none() || *kind == Type::String;
        if is_leaf {
            let choice = |json: &serde_json::Value| {
                value::parse(&json.to_string(), kind).map_err(|fault| format!("`one_of`: {fault}"))
            };
            domain.choices = written.one_of.iter().map(choice).collect::<Result<_, _>>()?;
        }
        let Some(part) = part else {
            domain.range = written.range.clone();
            domain.choices.extend(written.alphabet.iter().flat_map(|alphabet| letters(alphabet)));
            return Ok(domain);
        };
        let each = [written.each.as_deref().cloned().unwrap_or_default()];
        for inner in if domain.tuple { &written.fields[..] } else { &each } {
            let mut inner = inner.clone();
            inner.length = inner.length.or(written.columns.clone());
            inner.range = inner.range.or(written.range.clone());
            inner.alphabet = inner.alphabet.or(written.alphabet.clone());
            if inner.one_of.is_empty() && !is_leaf {
                inner.one_of = written.one_of.clone();
            }
            domain.parts.push(Self::new(part, &inner, false)?);
        }
        Ok(domain)
    }

    /// The domain of the item at `index`. A scalar is its own part.
    pub fn part(&self, index: usize) -> &Self {
        self.parts.get(index).or(self.parts.first()).unwrap_or(self)
    }

    /// The parameters that its bounds depend on.
    pub fn names(&self) -> Vec<&str> {
        let own = [&self.length, &self.total, &self.range].into_iter().flatten().flat_map(Span::names);
        own.chain(self.parts.iter().flat_map(Self::names)).collect()
    }

    /// What makes `value` illegal, worded to follow the parameter's name.
    pub fn violation(&self, value: &Value, scope: &Scope) -> Option<String> {
        let in_range = self.range.as_ref().is_none_or(|range| match value {
            Value::Int(number) => range.holds(*number, scope),
            Value::Float(number) => (range.0.real(scope)..=range.1.real(scope)).contains(number),
            _ => true,
        });
        if !in_range {
            return Some(format!(" is {value}, but must be {}", self.range.as_ref()?));
        }
        if !self.choices.is_empty() && !self.choices.contains(value) {
            return Some(format!(
                " is {value}, but must be one of {}",
                shortened(&value::list_text(&self.choices), 60)
            ));
        }
        match value {
            Value::Text(text) => self.list_violation(value, &Vec::from_iter(text.chars().map(Value::Char)), scope),
            Value::List(items) => self.list_violation(value, items, scope),
            _ => None,
        }
    }

    fn list_violation(&self, whole: &Value, items: &[Value], scope: &Scope) -> Option<String> {
        let length = whole.length();
        if let Some(span) = self.length.as_ref().filter(|span| !span.holds(length as i64, scope)) {
            return Some(format!(" has length {length}, but must have {span}"));
        }
        if let Some(span) = self.total.as_ref().filter(|span| !span.holds(whole.elements() as i64, scope)) {
            return Some(format!(" holds {} elements, but must hold {span}", whole.elements()));
        }
        let width = if self.square { length } else { items.first().map_or(0, Value::length) };
        let in_order = |tree: Tree| tree.in_order().iter().map(|&node| tree.nodes[node].value).is_sorted();
        let fault = if self.tuple && length != self.parts.len() {
            &format!("have length {}", self.parts.len())
        } else if self.rectangle && items.iter().any(|row| row.length() != width) {
            if self.square { "be square" } else { "be a rectangle" }
        } else if self.sorted && !items.is_sorted() {
            "be sorted"
        } else if self.distinct && self.has_duplicates(items) {
            "hold no duplicates"
        } else if self.tree == Some(TreeKind::Bst) && !in_order(Tree::from_level_order(items)) {
            "be a binary search tree"
        } else if self.tree == Some(TreeKind::Complete) && items.contains(&Value::Null) {
            "be a complete tree"
        } else {
            let mut present = items.iter().enumerate().filter(|(_, item)| **item != Value::Null);
            return present
                .find_map(|(index, item)| Some(format!("[{index}]{}", self.part(index).violation(item, scope)?)));
        };
        Some(format!(" must {fault}"))
    }

    /// What two items share when `distinct` takes them to be equal.
    pub fn identity(&self, item: &Value) -> Value {
        let mut item = item.clone();
        if let (true, Value::List(row)) = (self.distinct_sets, &mut item) {
            row.sort_by(Value::order);
        }
        item
    }

    fn has_duplicates(&self, items: &[Value]) -> bool {
        let mut seen: Vec<Value> =
            items.iter().filter(|item| **item != Value::Null).map(|item| self.identity(item)).collect();
        seen.sort_unstable_by(Value::order);
        seen.windows(2).any(|pair| pair[0] == pair[1])
    }
}
