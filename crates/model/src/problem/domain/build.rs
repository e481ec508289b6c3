//! Lays a written constraint over a type, and refuses one that does not fit it.

use super::{Demand, Domain};
use crate::problem::Scope;
use crate::problem::file::{Constraint, GraphKind, TreeKind};
use crate::value::{self, Record, Type, Value};

impl Domain {
    pub(in crate::problem) fn new(kind: &Type, written: &Constraint, is_board: bool) -> Result<Self, String> {
        if let Type::Record(record) = kind {
            return Self::of_record(kind, record, written);
        }
        check_keys_apply(kind, written)?;
        check_spans(written)?;
        let mut domain = Self {
            kind: kind.clone(),
            length: written.length.clone(),
            total: written.total.clone(),
            tuple: !written.fields.is_empty(),
            rectangle: is_board || written.square || written.columns.is_some(),
            square: written.square,
            sorted: written.sorted,
            distinct: written.distinct || written.distinct_sets || written.tree == Some(TreeKind::Bst),
            distinct_sets: written.distinct_sets,
            distinct_by: written.distinct_by.clone(),
            differs_from: written.differs_from.clone(),
            tree: written.tree,
            demands: Demand::all_in(written, kind)?,
            ..Self::default()
        };
        if takes_one_of(kind) {
            domain.choices = parse_choices(kind, &written.one_of)?;
        }
        match part_type(kind) {
            Some(part_kind) => {
                for part in part_constraints(kind, written) {
                    if part.differs_from.is_some() {
                        return Err("`differs_from` applies only to a whole parameter; move it there".into());
                    }
                    domain.parts.push(Self::new(part_kind, &part, false)?);
                }
            }
            None => {
                domain.range = written.range.clone();
                if let Some(alphabet) = &written.alphabet {
                    domain.choices.extend(letters(alphabet));
                }
            }
        }
        Ok(domain)
    }

    /// A record is a list of fixed length. Unless its fields are alike, each has a domain of its own type.
    fn of_record(kind: &Type, record: &Record, written: &Constraint) -> Result<Self, String> {
        let count = record.fields.len();
        if !written.fields.is_empty() && written.fields.len() != count {
            return Err(format!("`fields` must have a constraint for each of the {count} fields of {kind}"));
        }
        let first = &record.fields[0].kind;
        if record.fields.iter().all(|field| field.kind == *first) {
            let length = serde_json::from_value(serde_json::json!([count, count])).ok();
            let list = Self::new(&first.clone().array(), &Constraint { length, ..written.clone() }, false)?;
            return Ok(Self { kind: kind.clone(), ..list });
        }
        if written.sorted || written.distinct {
            return Err(format!("the fields of {kind} differ in type, and cannot be `sorted` or `distinct`"));
        }
        let mut domain = Self { kind: kind.clone(), tuple: true, ..Self::default() };
        let constraints = part_constraints(kind, written);
        for (field, constraint) in record.fields.iter().zip(constraints.iter().cycle()) {
            // What holds at every depth holds for the fields that it suits.
            let mut constraint = constraint.clone();
            constraint.range.take_if(|_| !has_numbers(&field.kind));
            constraint.alphabet.take_if(|_| !has_letters(&field.kind));
            domain.parts.push(Self::new(&field.kind, &constraint, false)?);
        }
        Ok(domain)
    }
}

fn has_letters(kind: &Type) -> bool {
    match kind.base() {
        Type::Record(record) => record.fields.iter().any(|field| has_letters(&field.kind)),
        base => matches!(base, Type::String | Type::Character),
    }
}

fn has_numbers(kind: &Type) -> bool {
    match kind.base() {
        Type::Record(record) => record.fields.iter().any(|field| has_numbers(&field.kind)),
        base => !matches!(base, Type::String | Type::Character | Type::Boolean),
    }
}

/// The type of a value's items, characters or nodes.
fn part_type(kind: &Type) -> Option<&Type> {
    match kind {
        _ if kind.is_structure() => Some(&Type::Integer),
        Type::Array(item, _) => Some(item),
        Type::String => Some(&Type::Character),
        Type::ListNode | Type::TreeNode => Some(&Type::Integer),
        _ => None,
    }
}

/// Whether `one_of` lists whole values of this type. Any other type hands it down to its parts.
fn takes_one_of(kind: &Type) -> bool {
    kind.is_scalar() || *kind == Type::String
}

fn check_keys_apply(kind: &Type, written: &Constraint) -> Result<(), String> {
    let has_parts = part_type(kind).is_some();
    let is_array = kind.item().is_some() && !kind.is_structure();
    let is_tree = *kind == Type::TreeNode;
    let has_rows = is_array && kind.item().is_some_and(|item| !item.is_scalar());
    let is_sequence = is_array || matches!(kind, Type::String | Type::ListNode);
    let is_list_of_numbers = kind.item().is_some_and(Type::is_whole_number);
    let has_rows_of_numbers = kind.depth() == 2 && kind.base().is_whole_number();
    let can_be_graph = if written.graph == Some(GraphKind::Parents) { is_list_of_numbers } else { has_rows_of_numbers };
    let keys = [
        ("length", written.length.is_some(), has_parts),
        ("total", written.total.is_some(), has_parts),
        ("each", written.each.is_some(), has_parts),
        ("fields", !written.fields.is_empty(), is_array),
        ("sorted", written.sorted, has_parts && !is_tree && !kind.is_structure()),
        ("distinct", written.distinct, has_parts),
        ("distinct_sets", written.distinct_sets, has_rows),
        ("distinct_by", !written.distinct_by.is_empty(), has_rows),
        ("distinct_cells", written.distinct_cells, has_rows_of_numbers),
        ("increasing", !written.increasing.is_empty(), has_rows_of_numbers),
        ("columns", written.columns.is_some(), has_rows),
        ("square", written.square, has_rows),
        ("range", written.range.is_some(), has_numbers(kind)),
        ("alphabet", written.alphabet.is_some(), has_letters(kind)),
        ("tree", written.tree.is_some(), is_tree),
        ("descending", written.descending, has_parts && !is_tree && !kind.is_structure()),
        ("step", written.step.is_some(), kind.is_whole_number() || is_sequence),
        ("except", !written.except.is_empty(), kind.is_whole_number()),
        ("sum", written.sum.is_some(), is_list_of_numbers),
        ("relations", !written.relations.is_empty(), is_list_of_numbers),
        ("fixed", !written.fixed.is_empty(), is_sequence),
        ("contains", !written.contains.is_empty(), is_sequence),
        ("graph", written.graph.is_some(), can_be_graph),
        ("form", written.form.is_some(), is_list_of_numbers || *kind == Type::String),
    ];
    for (key, is_given, applies) in keys {
        if is_given && !applies {
            return Err(format!("`{key}` does not apply to a value of type {kind}; remove it"));
        }
    }
    if !written.distinct_by.is_empty() && !written.distinct && !written.distinct_sets {
        return Err("`distinct_by` says what `distinct` or `distinct_sets` looks at; add one of them".into());
    }
    Ok(())
}

fn check_spans(written: &Constraint) -> Result<(), String> {
    for span in [&written.length, &written.columns, &written.total, &written.range, &written.sum].into_iter().flatten()
    {
        let is_constant = span.names().is_empty();
        let (least, most) = span.real(&Scope::default());
        let (least_whole, most_whole) = span.whole(&Scope::default());
        if is_constant && least > most && least_whole > most_whole {
            return Err(format!("nothing lies {span}; put the least bound first"));
        }
    }
    Ok(())
}

fn parse_choices(kind: &Type, one_of: &[serde_json::Value]) -> Result<Vec<Value>, String> {
    let mut choices = Vec::new();
    for json in one_of {
        choices.push(value::parse(&json.to_string(), kind).map_err(|fault| format!("`one_of`: {fault}"))?);
    }
    Ok(choices)
}

/// One constraint for all the parts, or one for each field. What a part leaves open, it takes from the whole.
fn part_constraints(kind: &Type, whole: &Constraint) -> Vec<Constraint> {
    let mut parts = whole.fields.clone();
    if parts.is_empty() {
        parts.push(whole.each.as_deref().cloned().unwrap_or_default());
    }
    for part in &mut parts {
        part.length = part.length.take().or(whole.columns.clone());
        part.range = part.range.take().or(whole.range.clone());
        part.alphabet = part.alphabet.take().or(whole.alphabet.clone());
        if part.one_of.is_empty() && !takes_one_of(kind) {
            part.one_of = whole.one_of.clone();
        }
    }
    parts
}

/// The characters of an alphabet such as `a-z_`.
fn letters(alphabet: &str) -> Vec<Value> {
    let written: Vec<char> = alphabet.chars().collect();
    let mut rest = written.as_slice();
    let mut letters = Vec::new();
    loop {
        match rest {
            [first, '-', last, after @ ..] => {
                letters.extend((*first..=*last).map(Value::Char));
                rest = after;
            }
            [letter, after @ ..] => {
                letters.push(Value::Char(*letter));
                rest = after;
            }
            [] => return letters,
        }
    }
}
