//! A problem file in the making, and what could not be inferred for it.

use judge_model::problem::file::{FORMAT, Imported};
use judge_model::problem::{NewCase, Param, Shape, Signature, case_text};
use judge_model::value::{Compare, Type};
use serde_json::{Map, Value as Json, json};

/// An object or a list that would be longer is spread over several lines.
const LONGEST_LINE: usize = 90;

pub struct Draft {
    pub id: String,
    /// The keys that stand between the id and the signature.
    pub(super) heading: Map<String, Json>,
    pub signature: Signature,
    pub compare: Compare,
    /// As a path from the workspace.
    pub reference: Option<String>,
    pub constraints: Option<Json>,
    /// None if there was no statement to read.
    pub imported: Option<Imported>,
    pub cases: Vec<NewCase>,
    /// Sentences on what the author has to decide.
    pub notes: Vec<String>,
}

impl Draft {
    /// With the notes that follow from the signature alone.
    pub(super) fn new(id: String, signature: Signature, compare: Compare, mut notes: Vec<String>) -> Self {
        if takes_several_trees(&signature) {
            let note = r#"Each TreeNode is taken for a tree of its own; give a node of another tree "node_of"."#;
            notes.push(note.into());
        }
        let heading = Map::new();
        Self {
            id,
            heading,
            signature,
            compare,
            reference: None,
            constraints: None,
            imported: None,
            cases: Vec::new(),
            notes,
        }
    }

    pub(super) fn note_what_no_statement_tells(&mut self) {
        if answers_with_array(&self.signature) {
            let note =
                r#"Whether order matters is not inferred; if any order will do, add "compare": {"unordered": [0]}."#;
            self.notes.push(note.into());
        }
        self.notes
            .push("The constraints are not inferred; with them and a reference, `submit` generates cases.".into());
    }

    /// The problem file. `schema` is the path of its JSON Schema.
    pub fn text(&self, schema: Option<String>) -> String {
        let mut text = String::from("{\n");
        for (key, value) in self.keys_before_cases(schema) {
            text += &format!("  \"{key}\": {},\n", pretty(&value, "  "));
        }
        text += &format!("  \"cases\": {}\n", self.cases_text());
        text + "}\n"
    }

    fn keys_before_cases(&self, schema: Option<String>) -> Map<String, Json> {
        let mut keys = Map::new();
        if let Some(path) = schema {
            keys.insert("$schema".into(), json!(path));
        }
        keys.insert("format".into(), json!(FORMAT));
        keys.insert("id".into(), json!(self.id));
        keys.extend(self.heading.clone());
        match &self.signature {
            Signature::Function(function) => {
                let mut written = json!(function);
                respell(&mut written, &function.params, &function.returns);
                keys.insert("function".into(), written)
            }
            Signature::Class(class) => {
                let mut written = json!(class);
                respell_params(&mut written["constructor"], &class.constructor);
                for (index, method) in class.methods.iter().enumerate() {
                    respell(&mut written["methods"][index], &method.params, &method.returns);
                }
                keys.insert("class".into(), written)
            }
        };
        if self.compare != Compare::default() {
            keys.insert("compare".into(), json!(self.compare));
        }
        keys.extend(self.reference.as_ref().map(|path| ("reference".into(), json!(path))));
        keys.extend(self.constraints.clone().map(|constraints| ("constraints".into(), constraints)));
        keys.extend(self.imported.as_ref().map(|imported| ("imported".into(), json!(imported))));
        keys
    }

    fn cases_text(&self) -> String {
        if self.cases.is_empty() {
            return "[]".into();
        }
        let cases: Vec<String> = self.cases.iter().map(|case| case_text(&self.signature, case, "    ")).collect();
        format!("[\n{}\n  ]", cases.join(",\n"))
    }
}

fn answers_with_array(signature: &Signature) -> bool {
    match signature.shape() {
        Shape::Arguments { answer, .. } => answer.item().is_some(),
        Shape::Calls(class) => class.methods.iter().any(|method| method.returns.item().is_some()),
    }
}

fn takes_several_trees(signature: &Signature) -> bool {
    let Some(function) = signature.function() else { return false };
    function.params.iter().filter(|param| param.kind == Type::TreeNode).count() > 1
}

/// Keeps each `list<T>`, which Java's starter tells from an array.
fn respell(written: &mut Json, params: &[Param], returns: &Type) {
    respell_params(&mut written["params"], params);
    written["returns"] = returns.spelled().into();
}

fn respell_params(written: &mut Json, params: &[Param]) {
    for (index, param) in params.iter().enumerate() {
        written[index]["type"] = param.kind.spelled().into();
    }
}

/// JSON as a person would write it.
fn pretty(value: &Json, indent: &str) -> String {
    let deeper = format!("{indent}  ");
    match value {
        Json::Array(items) => {
            let items: Vec<String> = items.iter().map(|item| pretty(item, &deeper)).collect();
            format!("[{}]", join_to_fit(&items, indent))
        }
        Json::Object(members) => {
            let members: Vec<String> =
                members.iter().map(|(key, value)| format!("\"{key}\": {}", pretty(value, &deeper))).collect();
            format!("{{{}}}", join_to_fit(&members, indent))
        }
        _ => value.to_string(),
    }
}

/// What goes between a pair of brackets: one line if that fits, or else a line for each part.
fn join_to_fit(parts: &[String], indent: &str) -> String {
    let line = parts.join(", ");
    if indent.len() + line.len() <= LONGEST_LINE && !line.contains('\n') {
        return line;
    }
    let lines = parts.join(&format!(",\n{indent}  "));
    format!("\n{indent}  {lines}\n{indent}")
}
