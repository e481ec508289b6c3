//! Finds the arguments in a written input, which is an object by name or an array in order.

use crate::support::text::{counted, did_you_mean, shortened};
use crate::value::{Fault, split_array};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// The text of each of `names`, in their order.
pub fn members<'a>(text: &'a str, names: &[&str]) -> Result<Vec<&'a str>, Fault> {
    if text.trim_start().starts_with('{') { by_name(text, names) } else { in_order(text, names) }
}

fn in_order<'a>(array: &'a str, names: &[&str]) -> Result<Vec<&'a str>, Fault> {
    let Ok(items) = split_array(array) else {
        return Err(Fault::at(array, format!("expected an object with {}, or an array of them", names.join(", "))));
    };
    if items.len() != names.len() {
        let wanted = counted(names.len(), "argument");
        return Err(Fault::at(array, format!("expected {wanted} ({}), found {}", names.join(", "), items.len())));
    }
    Ok(items)
}

fn by_name<'a>(object: &'a str, names: &[&str]) -> Result<Vec<&'a str>, Fault> {
    let mut reader = serde_json::Deserializer::from_str(object);
    let entries = reader.deserialize_map(AllEntries).map_err(|error| Fault::at(object, error.to_string()))?;

    let mut given = vec![None; names.len()];
    for (key, value) in entries {
        let Some(index) = names.iter().position(|name| *name == key) else {
            let advice = did_you_mean(&key, names.iter().copied());
            let message = format!("`{}` is not one of {}{advice}", shortened(&key, 60), names.join(", "));
            return Err(Fault::at(value.get(), message));
        };
        if given[index].is_some() {
            return Err(Fault::at(value.get(), format!("`{key}` is given twice; keep one")));
        }
        given[index] = Some(value.get());
    }

    let mut values = Vec::with_capacity(names.len());
    for (name, value) in names.iter().zip(given) {
        let Some(value) = value else {
            return Err(Fault::at(object, format!("`{name}` is missing; add it")));
        };
        values.push(value);
    }
    Ok(values)
}

/// Keeps repeated keys, which a map would drop in silence.
struct AllEntries;

impl<'a> Visitor<'a> for AllEntries {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        Ok(entries)
    }
}
