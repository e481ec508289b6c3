//! A problem file in the making, and what could not be inferred for it.

use judge_model::problem::file::FORMAT;
use judge_model::problem::{NewCase, case_text};
use judge_model::problem::{Shape, Signature};
use judge_model::value::{Compare, Type};
use serde_json::{Map, Value as Json, json};

/// An object or a list that would be longer is spread over several lines.
const LONGEST_LINE: usize = 90;

pub struct Draft {
    pub id: String,
    /// The keys that stand between the id and the signature.
    pub(super) heading: Map<String, Json>,
    pub(super) signature: Signature,
    pub(super) compare: Compare,
    pub cases: Vec<NewCase>,
    /// Sentences on what the author has to decide.
    pub notes: Vec<String>,
}

impl Draft {
    /// With the notes that follow from the signature alone.
    pub(super) fn new(id: String, signature: Signature, compare: Compare, mut notes: Vec<String>) -> Self {
        let results = match signature.shape() {
            Shape::Arguments { answer, .. } => vec![answer],
            Shape::Calls(class) => class.methods.iter().map(|method| &method.returns).collect(),
        };
        if results.iter().any(|kind| kind.item().is_some()) {
            notes.push(
                r#"Whether order matters is not inferred; if any order will do, add "compare": {"unordered": [0]}."#
                    .into(),
            );
        }
        let params = signature.function().map_or(&[][..], |function| &function.params);
        if params.iter().filter(|param| param.kind == Type::TreeNode).count() > 1 {
            notes
                .push(r#"Each TreeNode is taken for a tree of its own; give a node of another tree "node_of"."#.into());
        }
        notes.push("The constraints and the reference are not inferred; with both, `submit` generates cases.".into());
        Self { id, heading: Map::new(), signature, compare, cases: Vec::new(), notes }
    }

    /// The problem file. `schema` is the path of its JSON Schema.
    pub fn text(&self, schema: Option<String>) -> String {
        let mut keys = Map::from_iter(schema.map(|path| ("$schema".to_owned(), path.into())));
        keys.extend([("format".into(), FORMAT.into()), ("id".into(), self.id.clone().into())]);
        keys.extend(self.heading.clone());
        keys.extend(json!(self.signature).as_object().cloned().unwrap_or_default());
        keys.extend((self.compare != Compare::default()).then(|| ("compare".into(), json!(self.compare))));
        let keys: String =
            keys.iter().map(|(key, value)| format!("  \"{key}\": {},\n", laid_out(value, "  "))).collect();
        let cases =
            Vec::from_iter(self.cases.iter().map(|case| format!("\n{}", case_text(&self.signature, case, "    "))));
        format!("{{\n{keys}  \"cases\": [{}{}]\n}}\n", cases.join(","), if cases.is_empty() { "" } else { "\n  " })
    }
}

/// JSON as a person would write it.
fn laid_out(value: &Json, indent: &str) -> String {
    let deeper = format!("{indent}  ");
    let (open, parts, close): (_, Vec<String>, _) = match value {
        Json::Array(items) => ('[', items.iter().map(|item| laid_out(item, &deeper)).collect(), ']'),
        Json::Object(keys) => {
            ('{', keys.iter().map(|(key, item)| format!("\"{key}\": {}", laid_out(item, &deeper))).collect(), '}')
        }
        _ => return value.to_string(),
    };
    match parts.join(", ") {
        line if indent.len() + line.len() <= LONGEST_LINE && !line.contains('\n') => format!("{open}{line}{close}"),
        _ => format!("{open}\n{deeper}{}\n{indent}{close}", parts.join(&format!(",\n{deeper}"))),
    }
}
