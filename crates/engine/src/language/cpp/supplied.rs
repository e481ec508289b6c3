//! The classes and functions that the judge defines for a solution, as LeetCode does.

use super::RESERVED;
use super::starter::cpp_type;
use crate::language::common::{node_notes, supplied_note};
use judge_model::driver::plan::{Holds, NodeClass, records};
use judge_model::problem::{Method, Oracle, Param, Signature};
use judge_model::value::{Record, Type};

const LIST_NODE: &str = "struct ListNode {
    int val;
    ListNode *next;
    ListNode(int x = 0, ListNode *next = nullptr) : val(x), next(next) {}
};";

const TREE_NODE: &str = "struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int x = 0, TreeNode *left = nullptr, TreeNode *right = nullptr) : val(x), left(left), right(right) {}
};";

/// What a starter shows of `NESTED_INTEGER`.
const NESTED_INTEGER_INTERFACE: &str = "class NestedInteger {
public:
    NestedInteger();
    NestedInteger(int value);
    bool isInteger() const;
    int getInteger() const;
    void setInteger(int value);
    void add(const NestedInteger& item);
    const vector<NestedInteger>& getList() const;
};";

/// LeetCode's `getList` also gives a list that can be changed, although its starter does not say so.
const NESTED_INTEGER: &str = "class NestedInteger {
    bool holds_integer = false;
    int integer = 0;
    vector<NestedInteger> items;
public:
    NestedInteger() {}
    NestedInteger(int value) : holds_integer(true), integer(value) {}
    explicit NestedInteger(vector<NestedInteger> list) : items(std::move(list)) {}
    bool isInteger() const { return holds_integer; }
    int getInteger() const { return integer; }
    void setInteger(int value) { *this = NestedInteger(value); }
    void add(const NestedInteger& item) { items.push_back(item); holds_integer = false; }
    const vector<NestedInteger>& getList() const { return items; }
    vector<NestedInteger>& getList() { return items; }
};";

/// What goes before a solution. `is_own` says whether the file defines a class itself, which is then used instead.
/// The oracle and `NestedInteger` are always the judge's: see `stand_ins`.
pub fn definitions(signature: &Signature, is_own: impl Fn(&str) -> bool) -> String {
    let mut classes = vec![("ListNode".into(), LIST_NODE.into()), ("TreeNode".into(), TREE_NODE.into())];
    classes.extend(other_plain_classes(signature));
    classes.retain(|(name, _)| !is_own(name));
    let mut text: String = classes.into_iter().map(|(_, definition)| definition).collect();
    if signature.uses(&Type::NestedInteger) {
        text += NESTED_INTEGER;
    }
    text.extend(signature.oracle().map(oracle));
    text
}

/// The comment that opens a starter.
pub fn notes(signature: &Signature) -> String {
    let mut shown: Vec<String> = other_plain_classes(signature).into_iter().map(|(_, definition)| definition).collect();
    if signature.uses(&Type::NestedInteger) {
        shown.push(NESTED_INTEGER_INTERFACE.into());
    }
    shown.extend(signature.oracle().map(oracle_interface));
    let others: String = shown.iter().map(|definition| supplied_note("//", definition)).collect();
    node_notes(signature, "//", LIST_NODE, TREE_NODE) + &others
}

/// The name and the definition of a problem's `Node`, and of each of its records.
fn other_plain_classes(signature: &Signature) -> Vec<(String, String)> {
    let mut classes = Vec::new();
    if let Some(kind @ Type::Linked(_)) = signature.traced_type()
        && let Some(class) = NodeClass::of(&kind)
    {
        classes.push((class.name.into(), node(&class)));
    }
    classes.extend(records(signature).iter().map(|each| (each.name.clone(), record(each))));
    classes
}

/// Each parameter of its constructor has a default, which covers all of LeetCode's constructors.
fn node(class: &NodeClass) -> String {
    let name = class.name;
    let mut fields = Vec::new();
    for field in &class.fields {
        let (kind, default) = match field.holds {
            Holds::Integer => ("int".into(), " = 0"),
            Holds::Boolean => ("bool".into(), " = false"),
            Holds::Link => (format!("{name}*"), " = nullptr"),
            Holds::Links => (format!("vector<{name}*>"), " = {}"),
        };
        fields.push(Field { kind, name: field.name.into(), default });
    }
    class_with_fields(name, &fields, "")
}

fn record(record: &Record) -> String {
    let mut fields = Vec::new();
    for field in &record.fields {
        fields.push(Field { kind: cpp_type(&field.kind), name: RESERVED.identifier(&field.name), default: "" });
    }
    let zeroes: Vec<String> = fields.iter().map(|field| format!("{}()", field.name)).collect();
    let empty_constructor = format!("    {}() : {} {{}}\n", record.name, zeroes.join(", "));
    class_with_fields(&record.name, &fields, &empty_constructor)
}

struct Field {
    kind: String,
    name: String,
    /// What follows its parameter in the constructor.
    default: &'static str,
}

fn class_with_fields(class: &str, fields: &[Field], other_members: &str) -> String {
    let mut text = format!("class {class} {{\npublic:\n");
    let mut parameters = Vec::new();
    let mut initialisers = Vec::new();
    for Field { kind, name, default } in fields {
        text += &format!("    {kind} {name};\n");
        parameters.push(format!("{kind} {name}{default}"));
        initialisers.push(format!("{name}({name})"));
    }
    // A starter shows this text, so its lines stay short.
    let lines = |items: &[String]| Vec::from_iter(items.chunks(3).map(|chunk| chunk.join(", "))).join(",\n          ");
    let (parameters, initialisers) = (lines(&parameters), lines(&initialisers));
    format!("{text}{other_members}    {class}({parameters})\n        : {initialisers} {{}}\n}};")
}

/// What a starter shows of the oracle.
fn oracle_interface(oracle: &Oracle) -> String {
    let declarations = oracle.methods.iter().map(|method| format!("{};", method_header(method)));
    if oracle.param.is_none() {
        return Vec::from_iter(declarations).join("\n");
    }
    let members: String = declarations.map(|declaration| format!("    {declaration}\n")).collect();
    format!("class {} {{\npublic:\n{members}}};", oracle.name)
}

/// The oracle's class, and its methods as functions too unless they come in an object.
///
/// The class takes the place of any that a file has for its own tests. So that those still compile, it can be made from
/// anything, and derived from.
fn oracle(oracle: &Oracle) -> String {
    let name = &oracle.name;
    let mut class = format!(
        "struct {name} {{\ntemplate <class... Anything> explicit {name}(const Anything&...) {{}}\n\
         {name}(initializer_list<int>) {{}}\nvirtual ~{name}() {{}}\n"
    );
    let mut functions = String::new();
    for method in &oracle.methods {
        let (header, body) = (method_header(method), method_body(method));
        class += &format!("virtual {header} {body}\nvirtual {header} const {body}\n");
        if oracle.param.is_none() {
            functions += &format!("inline {header} {body}\n");
        }
    }
    format!("{class}}};\n{functions}")
}

fn method_header(method: &Method) -> String {
    let declared = |param: &Param| format!("{} {}", cpp_type(&param.kind), RESERVED.identifier(&param.name));
    let params: Vec<String> = method.params.iter().map(declared).collect();
    format!("{} {}({})", cpp_type(&method.returns), RESERVED.identifier(&method.name), params.join(", "))
}

fn method_body(method: &Method) -> String {
    let arguments: String =
        method.params.iter().map(|param| format!(", {}", RESERVED.identifier(&param.name))).collect();
    format!("{{ return judge_runtime::ask<{}>(\"{}\"{arguments}); }}", cpp_type(&method.returns), method.name)
}
