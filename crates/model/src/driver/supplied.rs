//! The Rust types that the judge supplies for linked structures, nested integers, records and oracles.
//!
//! Each has a definition, which a starter shows and a file's own may replace, and the code that reads and writes it.

use super::plan::{Call, CallPlan, Holds, NodeClass, OraclePlan, OracleStyle};
use super::prelude::rust_type;
use crate::value::{Record, Type};
use heck::ToSnakeCase;

pub const NESTED_INTEGER: &str = "#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NestedInteger { Int(i32), List(Vec<NestedInteger>) }
";

pub const NESTED_INTEGER_ACCESS: &str = "
impl ::judge::runtime::Decode for NestedInteger {
    fn decode(reader: &mut ::judge::runtime::Reader) -> Self {
        if reader.is_at_list() { Self::List(reader.field()) } else { Self::Int(reader.field()) }
    }
}
impl ::judge::runtime::Encode for NestedInteger {
    fn encode(&self, out: &mut String) {
        use ::judge::runtime::Encode;
        match self { Self::Int(number) => number.encode(out), Self::List(items) => items.encode(out) }
    }
}";

/// The definitions of all that a solution to this plan gets, beyond the usual `ListNode` and `TreeNode`.
pub fn supplied_types(plan: &CallPlan, shares_lists: bool) -> String {
    let mut code = String::new();
    if let Some(class) = &plan.node_class
        && (shares_lists || matches!(class.kind, Type::Linked(_)))
    {
        code += &node_definition(class);
    }
    if plan.has_nested_integers {
        code += NESTED_INTEGER;
    }
    code.extend(plan.records.iter().map(record_definition));
    code
}

/// A name as a field or a function has it. It is raw only where it may be a keyword.
pub fn rust_name(name: &str) -> String {
    const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false final fn \
        for gen if impl in let loop macro match mod move mut override priv pub ref return static struct trait true try \
        type typeof unsafe unsized use virtual where while yield";
    let name = name.to_snake_case();
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("r#{name}") } else { name }
}

fn definition(name: &str, derives: &str, fields: &[(String, String)], given: usize) -> String {
    let mut code = format!("#[derive({derives})]\npub struct {name} {{\n");
    let (mut params, mut values) = (Vec::new(), Vec::new());
    for (index, (field, kind)) in fields.iter().enumerate() {
        code += &format!("    pub {field}: {kind},\n");
        if index < given {
            params.push(format!("{field}: {kind}"));
            values.push(field.clone());
        }
    }
    if given < fields.len() {
        values.push("..Self::default()".into());
    }
    let (params, values) = (params.join(", "), values.join(", "));
    code + &format!("}}\nimpl {name} {{\n    pub fn new({params}) -> Self {{ Self {{ {values} }} }}\n}}\n")
}

fn node_definition(class: &NodeClass) -> String {
    let handle = format!("Rc<RefCell<{}>>", class.name);
    let mut fields = Vec::new();
    for field in &class.fields {
        let kind = match field.holds {
            Holds::Integer => "i32".into(),
            Holds::Boolean => "bool".into(),
            Holds::Link => format!("Option<{handle}>"),
            Holds::Links => format!("Vec<{handle}>"),
        };
        fields.push((rust_name(field.name), kind));
    }
    let values = class.fields.iter().filter(|field| matches!(field.holds, Holds::Integer | Holds::Boolean)).count();
    definition(class.name, "Debug, Default", &fields, values)
}

pub fn node_access(class: &NodeClass) -> String {
    let (mut blanks, mut fields) = (String::new(), String::new());
    for field in &class.fields {
        let name = rust_name(field.name);
        blanks += &format!("{name}: Default::default(), ");
        fields += &format!("::judge::runtime::Field::{:?}(&mut self.{name}), ", field.holds);
    }
    format!(
        "
impl ::judge::runtime::Row for {} {{
    fn blank() -> Self {{ Self {{ {blanks} }} }}
    fn fields(&mut self) -> Vec<::judge::runtime::Field<'_, Self>> {{ vec![{fields}] }}
}}",
        class.name
    )
}

pub fn record_definition(record: &Record) -> String {
    let fields: Vec<_> = record.fields.iter().map(|field| (rust_name(&field.name), rust_type(&field.kind))).collect();
    let has = |kind: Type| record.fields.iter().any(|field| field.kind == kind);
    let copy = if has(Type::String) { "" } else { " Copy," };
    let equality = if has(Type::Double) { "" } else { ", Eq" };
    definition(&record.name, &format!("Clone,{copy} Debug, PartialEq{equality}"), &fields, fields.len())
}

pub fn record_access(record: &Record) -> String {
    let (mut reads, mut writes) = (String::new(), Vec::new());
    for field in &record.fields {
        let field = rust_name(&field.name);
        reads += &format!("{field}: reader.field(), ");
        writes.push(format!("self.{field}.encode(out);"));
    }
    let (name, writes) = (&record.name, writes.join(" out.push(','); "));
    format!(
        "
impl ::judge::runtime::Decode for {name} {{
    fn decode(reader: &mut ::judge::runtime::Reader) -> Self {{ reader.record(|reader| Self {{ {reads} }}) }}
}}
impl ::judge::runtime::Encode for {name} {{
    fn encode(&self, out: &mut String) {{ use ::judge::runtime::Encode; out.push('['); {writes} out.push(']'); }}
}}"
    )
}

/// As in `fn get(&self, index: i32) -> i32`. LeetCode keeps the problem's spelling here, as in `isBadVersion`.
pub fn oracle_header(method: &Call, receiver: &str) -> String {
    let mut params = Vec::new();
    if !receiver.is_empty() {
        params.push(receiver.to_owned());
    }
    for argument in &method.arguments {
        params.push(format!("{}: {}", rust_name(&argument.name), rust_type(&argument.kind)));
    }
    let is_snake_case = method.defined_as == method.defined_as.to_snake_case();
    let name = if is_snake_case { rust_name(&method.defined_as) } else { method.defined_as.clone() };
    format!("fn {name}({}) -> {}", params.join(", "), rust_type(&method.returns))
}

/// The methods are on an object, or else are free functions that a trait also puts on `Solution`.
pub fn oracle_definition(oracle: &OraclePlan) -> String {
    let functions = |prefix: &str, receiver: &str| {
        let mut code = String::new();
        for method in &oracle.methods {
            let arguments: String =
                method.arguments.iter().map(|it| format!(".with({})", rust_name(&it.name))).collect();
            let question = format!("::judge::runtime::Question::new(\"{}\"){arguments}.ask()", method.name);
            code += &format!("{prefix}{} {{ {question} }}\n", oracle_header(method, receiver));
        }
        code
    };
    let name = &oracle.name;
    if oracle.style == OracleStyle::Object {
        return format!("pub struct {name};\nimpl {name} {{\n{}}}\n", functions("pub ", "&self"));
    }
    format!("{}pub trait JudgeOracle {{\n{}}}\n", functions("pub ", ""), functions("", "&self"))
}
