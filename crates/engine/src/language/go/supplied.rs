//! The types and functions that the judge supplies, as LeetCode does.

use super::starter::{RESERVED, go_type, header};
use judge_model::driver::plan::{CallPlan, Holds, NodeClass, OracleStyle};
use judge_model::problem::Signature;
use judge_model::value::{Record, Type};

pub const NESTED_INTEGER: &str = "NestedInteger";

const NESTED_INTEGER_OUTLINE: &str = "type NestedInteger struct { … }
func (n NestedInteger) IsInteger() bool
func (n NestedInteger) GetInteger() int
func (n NestedInteger) GetList() []*NestedInteger
func (n *NestedInteger) SetInteger(value int)
func (n *NestedInteger) Add(item NestedInteger)
";

/// A struct that a file may also define itself, with more fields or with methods.
pub struct Struct {
    pub name: String,
    /// The name and the type of each.
    fields: Vec<(String, String)>,
}

pub fn capitalised(name: &str) -> String {
    let (first, rest) = name.split_at(name.len().min(1));
    first.to_ascii_uppercase() + rest
}

/// The classes of the nodes that the problem uses.
pub fn node_classes(plan: &CallPlan) -> Vec<NodeClass> {
    let mut classes: Vec<NodeClass> = plan.node_types.iter().filter_map(NodeClass::of).collect();
    classes.extend(plan.node_class.clone().filter(|traced| !plan.node_types.contains(&traced.kind)));
    classes
}

/// Those of the problem, and the two that every solution may use.
pub fn structs(plan: &CallPlan) -> Vec<Struct> {
    let mut structs = structs_of_problem(plan);
    for kind in [Type::ListNode, Type::TreeNode].iter().filter(|kind| !plan.node_types.contains(kind)) {
        structs.extend(NodeClass::of(kind).as_ref().map(Struct::of_node));
    }
    structs
}

fn structs_of_problem(plan: &CallPlan) -> Vec<Struct> {
    let nodes = node_classes(plan);
    nodes.iter().map(Struct::of_node).chain(plan.records.iter().map(Struct::of_record)).collect()
}

/// The names for which only the judge's definition will do. A file's own is a stand-in, and is dropped.
pub fn reserved_names(plan: &CallPlan) -> Vec<String> {
    let mut names = Vec::new();
    if plan.has_nested_integers {
        names.push(NESTED_INTEGER.into());
    }
    match &plan.oracle {
        Some(oracle) if oracle.style == OracleStyle::Object => names.push(oracle.name.to_string()),
        Some(oracle) => names.extend(oracle.methods.iter().map(|method| RESERVED.identifier(&method.name))),
        None => {}
    }
    names
}

/// What a starter shows of all this.
pub fn outline(plan: &CallPlan, signature: &Signature) -> String {
    let mut text: String = structs_of_problem(plan).iter().map(Struct::definition).collect();
    if plan.has_nested_integers {
        text += NESTED_INTEGER_OUTLINE;
    }
    if let Some(oracle) = signature.oracle() {
        let mut receiver = String::new();
        if oracle.param.is_some() {
            text += &format!("type {} struct {{ … }}\n", oracle.name);
            receiver = format!("(this *{}) ", oracle.name);
        }
        for method in &oracle.methods {
            let header = header(&RESERVED.identifier(&method.name), &method.params, None, &method.returns);
            text += &format!("func {receiver}{header}\n");
        }
    }
    text
}

impl Struct {
    fn of_node(class: &NodeClass) -> Self {
        let mut fields = Vec::new();
        for field in &class.fields {
            let kind = match field.holds {
                Holds::Integer => "int".into(),
                Holds::Boolean => "bool".into(),
                Holds::Link => format!("*{}", class.name),
                Holds::Links => format!("[]*{}", class.name),
            };
            fields.push((capitalised(field.name), kind));
        }
        Self { name: class.name.into(), fields }
    }

    fn of_record(record: &Record) -> Self {
        let fields = record.fields.iter().map(|field| (capitalised(&field.name), go_type(&field.kind)));
        Self { name: record.name.clone(), fields: fields.collect() }
    }

    pub fn definition(&self) -> String {
        let fields: String = self.fields.iter().map(|(name, kind)| format!("    {name} {kind}\n")).collect();
        format!("type {} struct {{\n{fields}}}\n", self.name)
    }
}
