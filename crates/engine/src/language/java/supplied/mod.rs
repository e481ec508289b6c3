//! The classes that LeetCode gives a solution. They are compiled with it, in its package.

use super::starter::{boxed_type, java_type, method_header};
use super::{RESERVED, reading};
use judge_model::driver::plan::records;
use judge_model::problem::{Method, Oracle, Signature};
use judge_model::value::{Linked, Record, Type};
use serde::Serialize;

pub const PAIR: &str = include_str!("Pair.java");
/// The driver's `OracleLine` knows it by this name too.
pub const ORACLE_CLASS: &str = "offlinejudge.supplied.Oracle";

const IMPORTS: &str = "import java.util.ArrayList; import java.util.List;\n";

const FIXED_CLASSES: [(Type, &str); 8] = [
    (Type::ListNode, include_str!("ListNode.java")),
    (Type::TreeNode, include_str!("TreeNode.java")),
    (Type::Linked(Linked::RandomList), include_str!("RandomListNode.java")),
    (Type::Linked(Linked::Graph), include_str!("GraphNode.java")),
    (Type::Linked(Linked::NextTree), include_str!("NextTreeNode.java")),
    (Type::Linked(Linked::NaryTree), include_str!("NaryTreeNode.java")),
    (Type::Linked(Linked::QuadTree), include_str!("QuadTreeNode.java")),
    (Type::NestedInteger, include_str!("NestedInteger.java")),
];

#[derive(Serialize)]
pub struct SuppliedClass {
    name: String,
    text: String,
    /// A file's own node or record serves as well as the judge's. Its own oracle or `NestedInteger` is only a stand-in.
    replaces_own: bool,
}

impl SuppliedClass {
    fn new(name: &str, definition: &str, replaces_own: bool) -> Self {
        Self { name: name.into(), text: format!("{IMPORTS}{definition}"), replaces_own }
    }
}

/// Those that the problem uses, and a `ListNode` or a `TreeNode` that `source` names in any problem.
pub fn classes(signature: &Signature, source: &str) -> Vec<SuppliedClass> {
    let mut classes = Vec::new();
    for (kind, definition) in FIXED_CLASSES {
        let name = java_type(&kind);
        let is_in_every_problem = matches!(kind, Type::ListNode | Type::TreeNode);
        if signature.uses(&kind) || (is_in_every_problem && reading::mentions(source, &name)) {
            classes.push(SuppliedClass::new(&name, definition, kind == Type::NestedInteger));
        }
    }
    for record in records(signature) {
        classes.push(SuppliedClass::new(&record.name, &record_class(&record), false));
    }
    if let Some(oracle) = signature.oracle() {
        classes.push(SuppliedClass::new(&oracle.name, &oracle_class(oracle), true));
    }
    classes
}

/// The definitions that a starter shows in comments.
pub fn shown_in_starter(signature: &Signature) -> Vec<String> {
    let used = FIXED_CLASSES.into_iter().filter(|(kind, _)| signature.uses(kind));
    let mut definitions: Vec<String> = used.map(|(_, definition)| definition.into()).collect();
    definitions.extend(records(signature).iter().map(record_class));
    if let Some(oracle) = signature.oracle() {
        let keyword = if oracle.param.is_some() { "interface" } else { "class" };
        definitions.push(format!("{keyword} {} {{\n{}}}", oracle.name, declarations(oracle)));
    }
    definitions
}

fn record_class(Record { name, fields }: &Record) -> String {
    let mut declared = Vec::new();
    let mut assignments = String::new();
    for field in fields {
        let field_name = RESERVED.identifier(&field.name);
        declared.push(format!("{} {field_name}", java_type(&field.kind)));
        assignments += &format!("this.{field_name} = {field_name}; ");
    }
    let members: String = declared.iter().map(|field| format!("    public {field};\n")).collect();
    let constructors =
        format!("    public {name}() {{}}\n    public {name}({}) {{ {assignments}}}\n", declared.join(", "));
    format!("public class {name} {{\n{members}{constructors}}}")
}

fn header(method: &Method) -> String {
    method_header(&method.name, &method.params, &method.returns)
}

fn declarations(oracle: &Oracle) -> String {
    oracle.methods.iter().map(|method| format!("    {};\n", header(method))).collect()
}

fn argument_names(method: &Method) -> String {
    Vec::from_iter(method.params.iter().map(|param| RESERVED.identifier(&param.name))).join(", ")
}

/// The class that a solution extends, or the interface of its argument with the class that implements it.
fn oracle_class(oracle: &Oracle) -> String {
    let name = &oracle.name;
    // A method that is not public may be overridden by one of any access, as on LeetCode.
    let access = if oracle.param.is_some() { "public " } else { "" };
    let mut methods = String::new();
    for method in &oracle.methods {
        let keyword = if method.returns == Type::Void { "" } else { "return " };
        let call = format!("{ORACLE_CLASS}.{}({})", RESERVED.identifier(&method.name), argument_names(method));
        methods += &format!("{access}{} {{ {keyword}{call}; }}\n", header(method));
    }
    if oracle.param.is_some() {
        format!("public interface {name} {{\n{}class Asking implements {name} {{\n{methods}}} }}", declarations(oracle))
    } else {
        format!("public class {name} {{\n{methods}}}")
    }
}

/// The file of `ORACLE_CLASS`, whose methods pass each question to the driver.
pub fn line_to_judge(oracle: &Oracle) -> String {
    let mut methods = String::new();
    for method in &oracle.methods {
        let returning = match &method.returns {
            Type::Void => String::new(),
            kind => format!("return ({}) ", boxed_type(kind)),
        };
        let question = format!("lineToJudge.apply(\"{}\", new Object[] {{{}}})", method.name, argument_names(method));
        methods += &format!("public static {} {{ {returning}{question}; }}\n", header(method));
    }
    let field = "public static java.util.function.BiFunction<String, Object[], Object> lineToJudge;";
    format!("package offlinejudge.supplied; {IMPORTS}public class Oracle {{\n{field}\n{methods}}}")
}
