//! Declares to `tsc` what the driver gives a solution. A starter shows the same text in a comment.

use crate::language::javascript::{RESERVED, node_class_name, node_classes};
use judge_model::driver::plan::{Holds, NodeClass, records};
use judge_model::problem::{Method, Oracle, Param, Signature};
use judge_model::value::{Record, Type};

/// What every solution has.
const SURROUNDINGS: &str = include_str!("surroundings.d.ts");

const NESTED_INTEGER: &str = "declare class NestedInteger {
    constructor(value?: number);
    isInteger(): boolean;
    getInteger(): number | null;
    setInteger(value: number): void;
    add(item: NestedInteger): void;
    getList(): NestedInteger[];
}";

/// The text of a `.d.ts` file.
pub fn declaration_file(signature: &Signature) -> String {
    let mut declarations = vec![SURROUNDINGS.to_owned()];
    for kind in [Type::ListNode, Type::TreeNode] {
        if !signature.uses(&kind) {
            declarations.extend(NodeClass::of(&kind).as_ref().map(node_class));
        }
    }
    if let Some(Type::Linked(_)) = signature.traced_type() {
        // Older solutions have this name for it.
        declarations.push("type Node = _Node;\ndeclare const Node: typeof _Node;".into());
    }
    [for_problem(signature), declarations].concat().join("\n")
}

/// The classes and functions that this problem needs.
pub fn for_problem(signature: &Signature) -> Vec<String> {
    let mut declarations: Vec<String> = node_classes(signature).iter().map(node_class).collect();
    if signature.uses(&Type::NestedInteger) {
        declarations.push(NESTED_INTEGER.into());
    }
    declarations.extend(records(signature).iter().map(record_class));
    declarations.extend(signature.oracle().map(oracle));
    declarations
}

pub fn type_name(kind: &Type) -> String {
    match kind {
        Type::Integer | Type::Long | Type::Double => "number".into(),
        Type::Character => "string".into(),
        Type::Array(item, _) if item.is_node() => format!("Array<{}>", type_name(item)),
        Type::Array(item, _) => format!("{}[]", type_name(item)),
        _ => match NodeClass::of(kind) {
            Some(class) => format!("{} | null", node_class_name(&class)),
            None => kind.to_string(),
        },
    }
}

/// As in `nums: number[], target: number`.
pub fn parameters(params: &[Param]) -> String {
    let typed = |param: &Param| format!("{}: {}", RESERVED.identifier(&param.name), type_name(&param.kind));
    params.iter().map(typed).collect::<Vec<_>>().join(", ")
}

/// As in `get(key: number): number`.
pub fn heading(name: &str, params: &[Param], returns: &Type) -> String {
    format!("{name}({}): {}", parameters(params), type_name(returns))
}

fn node_class(class: &NodeClass) -> String {
    let name = node_class_name(class);
    let mut fields = Vec::new();
    for field in &class.fields {
        let kind = match field.holds {
            Holds::Integer => "number".into(),
            Holds::Boolean => "boolean".into(),
            Holds::Link => format!("{name} | null"),
            Holds::Links => format!("{name}[]"),
        };
        fields.push((field.name, kind));
    }
    class_of_fields(name, &fields)
}

pub fn record_class(record: &Record) -> String {
    let fields: Vec<_> = record.fields.iter().map(|field| (&*field.name, type_name(&field.kind))).collect();
    class_of_fields(&record.name, &fields)
}

/// Each field is a name and a type. The constructor takes them in order.
fn class_of_fields(name: &str, fields: &[(&str, String)]) -> String {
    let mut text = format!("declare class {name} {{\n");
    let mut parameters = Vec::new();
    for (field, kind) in fields {
        text += &format!("    {field}: {kind};\n");
        parameters.push(format!("{}?: {kind}", RESERVED.identifier(field)));
    }
    format!("{text}    constructor({});\n}}", parameters.join(", "))
}

fn oracle(oracle: &Oracle) -> String {
    let heading_as = |name: &str, method: &Method| heading(name, &method.params, &method.returns);
    let mut lines = Vec::new();
    if oracle.param.is_some() {
        lines.push(format!("declare class {} {{", oracle.name));
        lines.extend(oracle.methods.iter().map(|method| format!("    {};", heading_as(&method.name, method))));
        lines.push("}".into());
    } else {
        for method in &oracle.methods {
            lines.push(format!("declare function {};", heading_as(&RESERVED.identifier(&method.name), method)));
        }
    }
    lines.join("\n")
}
