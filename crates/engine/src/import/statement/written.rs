//! Writes facts as the `constraints` of a problem file.

use super::facts::{Fact, Facts, Limit, Measure};
use super::place::{Place, Places, Step};
use judge_model::value::Type;
use serde_json::{Map, Value as Json, json};

/// A longer list is no row of fields.
const MOST_FIELDS: usize = 16;
/// These hold at every depth, and read best at the top.
const INHERITED: [&str; 3] = ["range", "one_of", "alphabet"];

type Written = Map<String, Json>;

pub fn constraints(places: &Places, facts: &Facts) -> Json {
    let mut written = Written::new();
    for param in &places.params {
        let constraint = constraint(param, facts);
        if !constraint.is_empty() {
            written.insert(param.param.clone(), constraint.into());
        }
    }
    if let Some(most) = &facts.calls {
        written.insert("calls".into(), json!({"length": [1, most.json()]}));
    }
    written.into()
}

/// Each field of a row, or else all the items at once. There are none in a single value.
pub fn parts_of(place: &Place, facts: &Facts) -> Vec<Place> {
    match facts.fixed_length(place) {
        Some(count @ 1..=MOST_FIELDS) if place.kind.item().is_some() && facts.tells_fields_apart(place) => {
            (0..count).filter_map(|position| place.inner(Step::Field(position))).collect()
        }
        _ => Vec::from_iter(place.inner(Step::Each)),
    }
}

fn constraint(place: &Place, facts: &Facts) -> Written {
    let mut written = Written::new();
    let keys =
        [("length", Measure::Length), ("total", Measure::Total), ("sum", Measure::Sum), ("range", Measure::Value)];
    for (key, measure) in keys {
        if let Some(span) = span(place, measure, facts) {
            written.insert(key.into(), span);
        }
    }
    add_parts(place, facts, &mut written);
    for fact in facts.about(place) {
        match fact {
            Fact::Remainder { divisor, .. } => _ = written.insert("step".into(), json!(divisor)),
            Fact::Key(key, value) => _ = written.insert((*key).into(), value.clone()),
            Fact::Item(key, item) => {
                if let Json::Array(items) = written.entry(*key).or_insert(json!([])) {
                    items.push(item.clone());
                }
            }
            _ => {}
        }
    }
    remove_what_is_implied(place, &mut written);
    written
}

fn span(place: &Place, measure: Measure, facts: &Facts) -> Option<Json> {
    let [least, most] = facts.limits(place, measure);
    let (mut least, most) = match (measure, least, most) {
        (Measure::Total, None, most) => (Limit::of(0), most?),
        (Measure::Sum, None, most) => (least_sum(place, facts), most?),
        (Measure::Total | Measure::Sum, least, None) => (least?, Limit::of("10^18")),
        (_, least, most) => (least?, most?),
    };
    // Steps are counted from the least bound.
    for fact in facts.about(place).filter(|_| matches!(measure, Measure::Value | Measure::Length)) {
        if let (Fact::Remainder { divisor, remainder }, Some(number)) = (fact, least.constant()) {
            least = least.plus((remainder - number as i64 % divisor).rem_euclid(*divisor));
        }
    }
    Some(json!([least.json(), most.json()]))
}

fn least_sum(list: &Place, facts: &Facts) -> Limit {
    let [least_item, _] = facts.limits(&list.innermost(), Measure::Value);
    let has_no_negatives = least_item.and_then(|limit| limit.constant()).is_some_and(|number| number >= 0.0);
    Limit::of(if has_no_negatives { "0" } else { "-10^18" })
}

fn add_parts(place: &Place, facts: &Facts, written: &mut Written) {
    let mut parts: Vec<Written> = parts_of(place, facts).iter().map(|part| constraint(part, facts)).collect();
    let Some(first) = parts.first() else { return };
    if parts.iter().any(|part| part != first) {
        written.shift_remove("length");
        written.insert("fields".into(), json!(parts));
        return;
    }
    let mut each = parts.swap_remove(0);
    if facts.about(place).any(|fact| *fact == Fact::Rectangle) && !each.contains_key("fields") {
        add_columns(place, facts, &mut each, written);
    }
    for key in INHERITED {
        if let Some(value) = each.shift_remove(key) {
            written.insert(key.into(), value);
        }
    }
    if !each.is_empty() {
        written.insert("each".into(), each.into());
    }
}

fn add_columns(place: &Place, facts: &Facts, row: &mut Written, written: &mut Written) {
    let Some(width) = row.get("length") else { return };
    // A board is drawn cell by cell, which cannot keep its rows apart.
    if width[0] == width[1] && facts.key(place, "distinct").is_some() {
        return;
    }
    let own_length = json!(format!("{}.length", place.param));
    if width[0] == own_length && width[1] == own_length {
        written.insert("square".into(), json!(true));
    } else {
        written.insert("columns".into(), width.clone());
    }
    row.shift_remove("length");
}

fn remove_what_is_implied(place: &Place, written: &mut Written) {
    let graph = written.get("graph").and_then(Json::as_str).unwrap_or_default().to_owned();
    if graph == "parents" {
        written.insert("range".into(), json!([-1, format!("{}.length - 1", place.param)]));
        written.shift_remove("fixed");
    }
    if graph == "tree" {
        written.retain(|key, _| !key.starts_with("distinct"));
    }
    // An edge and its reverse are a cycle, and the generator must know that before it turns edges round.
    if graph == "acyclic" && written.contains_key("distinct") {
        written.insert("distinct_sets".into(), json!(true));
    }
    if written.contains_key("distinct_sets") || written.get("tree") == Some(&json!("bst")) {
        written.shift_remove("distinct");
    }
    if written.contains_key("one_of") && place.kind == Type::String {
        written.retain(|key, _| key == "one_of");
    }
}
