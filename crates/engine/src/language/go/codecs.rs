//! Writes the Go that reads a value of any type from a request, and that puts one in the reply.

use super::selection::Selection;
use super::source::Kind;
use super::starter::go_type;
use super::supplied::{capitalised, node_classes};
use judge_model::driver::plan::{CallPlan, Holds, NodeClass};
use judge_model::problem::name_key;
use judge_model::value::{Record, Type};

pub struct Codecs<'a> {
    pub plan: &'a CallPlan,
    pub selections: &'a [Selection<'a>],
    /// The types that the solution's signatures have in place of nodes and records, such as `Node138`.
    pub own_types: Vec<(Type, &'a str)>,
}

impl Codecs<'_> {
    pub fn is_declared(&self, name: &str) -> bool {
        self.selections.iter().flat_map(|selection| &selection.kept).any(|declaration| declaration.declares(name))
    }

    /// An expression for a `func() T`. `declared` is the last word of the type that the solution has written.
    pub fn reader(&self, kind: &Type, declared: Option<&str>) -> String {
        if let Some(common) = common_function(kind, declared) {
            return format!("judge_runtime.Read{common}");
        }
        let name = self.struct_name(kind);
        match kind {
            Type::Array(item, _) => format!("judge_runtime.SliceReader({})", self.reader(item, declared)),
            Type::Record(_) => format!("judge_read_{name}"),
            Type::Oracle(_) => format!("func() *{name} {{ judge_runtime.SkipNull(); return &{name}{{}} }}"),
            _ if kind.is_node() => format!("judge_runtime.NodeReader[{name}]({})", self.node_function("Read", kind)),
            _ => format!("judge_runtime.Read{}", plain_function(kind, declared)),
        }
    }

    /// The same for a `func(T)`.
    pub fn writer(&self, kind: &Type, declared: Option<&str>) -> String {
        if let Some(common) = common_function(kind, declared) {
            return format!("judge_runtime.Write{common}");
        }
        let name = self.struct_name(kind);
        match kind {
            Type::Array(item, _) => format!("judge_runtime.SliceWriter({})", self.writer(item, declared)),
            Type::Record(_) => format!("judge_write_{name}"),
            Type::Oracle(_) => format!("func(*{name}) {{ judge_runtime.WriteNull() }}"),
            _ if kind.is_node() => format!("judge_runtime.NodeWriter[{name}]({})", self.node_function("Write", kind)),
            _ => format!("judge_runtime.Write{}", plain_function(kind, declared)),
        }
    }

    /// The one that writes only the value of a tree's node.
    pub fn node_value_writer(&self) -> String {
        let kind = &Type::TreeNode;
        format!("judge_runtime.NodeWriter[{}]({}.WriteValue)", self.struct_name(kind), class_variable(kind))
    }

    /// The declarations that those expressions need.
    pub fn definitions(&self) -> String {
        let classes: String = node_classes(self.plan).iter().map(|class| self.class_definition(class)).collect();
        let records: String = self.plan.records.iter().map(|record| self.record_functions(record)).collect();
        classes + &records
    }

    fn node_function(&self, verb: &str, kind: &Type) -> String {
        let is_in_table = self.plan.node_class.as_ref().is_some_and(|class| class.kind == *kind);
        if is_in_table {
            return format!("judge_runtime.{verb}Index");
        }
        let noun = if *kind == Type::ListNode { "List" } else { "Tree" };
        format!("{}.{verb}{noun}", class_variable(kind))
    }

    fn struct_name(&self, kind: &Type) -> String {
        match self.own_types.iter().find(|(own, name)| own == kind && self.is_declared(name)) {
            Some((_, name)) => name.to_string(),
            None => go_type(kind).trim_start_matches('*').into(),
        }
    }

    /// A file's own struct may have `val` for `Val`.
    fn field_name(&self, struct_name: &str, field: &str) -> String {
        let usual = capitalised(field);
        let mut spellings = Vec::new();
        for Selection { file, kept, .. } in self.selections {
            for own in kept.iter().filter(|kept| kept.kind == Kind::Type && kept.name() == struct_name) {
                spellings.extend(own.rest().map(|index| file.tokens.at(index)));
            }
        }
        spellings.retain(|spelling| name_key(spelling) == name_key(field));
        match spellings.first() {
            Some(spelling) if !spellings.contains(&&*usual) => spelling.to_string(),
            _ => usual,
        }
    }

    fn class_definition(&self, class: &NodeClass) -> String {
        let name = self.struct_name(&class.kind);
        let mut fields = String::new();
        for field in &class.fields {
            let describe = match field.holds {
                Holds::Integer => "IntegerField".into(),
                Holds::Boolean => "BooleanField".into(),
                Holds::Link => format!("LinkField[{name}]"),
                Holds::Links => format!("LinksField[{name}]"),
            };
            fields += &format!("judge_runtime.{describe}(&judge_node.{}),\n", self.field_name(&name, field.name));
        }
        format!(
            "var {} = judge_runtime.NewClass(func(judge_node *{name}) []judge_runtime.Field {{\n\
             return []judge_runtime.Field{{\n{fields}}}\n}})\n",
            class_variable(&class.kind)
        )
    }

    fn record_functions(&self, record: &Record) -> String {
        let name = self.struct_name(&Type::Record(record.clone().into()));
        let (mut reads, mut writes) = (String::new(), String::new());
        for field in &record.fields {
            let place = format!("judge_record.{}", self.field_name(&name, &field.name));
            reads += &format!("{place} = {}()\n", self.reader(&field.kind, None));
            writes += &format!("{}({place})\n", self.writer(&field.kind, None));
        }
        format!(
            "func judge_read_{name}() *{name} {{\njudge_record := &{name}{{}}\n\
             judge_runtime.EnterArray()\n{reads}judge_runtime.LeaveArray()\nreturn judge_record\n}}\n\
             func judge_write_{name}(judge_record *{name}) {{\n\
             if judge_record == nil {{\njudge_runtime.WriteNull()\nreturn\n}}\n\
             judge_runtime.OpenList()\n{writes}judge_runtime.CloseList()\n}}\n"
        )
    }
}

/// The variable that holds the `judge_runtime.Class` of a kind of node.
pub fn class_variable(kind: &Type) -> String {
    format!("judge_class_{kind}")
}

/// What follows `Read` or `Write` in the name of one of the functions of `runtime/common.go`.
fn common_function(kind: &Type, declared: Option<&str>) -> Option<String> {
    let base = match (kind.base(), &*plain_function(kind.base(), declared)) {
        (_, "Integer[int]") => "Int",
        (_, "Byte") => "Byte",
        (Type::String, _) => "String",
        _ => return None,
    };
    let suffix = ["", "s", "Grid"].get(kind.depth())?;
    Some(format!("{base}{suffix}"))
}

/// The same for a value that is no array, node or record.
///
/// A solution may use another type that holds the same values. LeetCode's bit problems once took `uint32`.
fn plain_function(kind: &Type, declared: Option<&str>) -> String {
    match (kind, declared) {
        (Type::Integer, Some(own @ ("int32" | "int64" | "uint" | "uint32" | "uint64")))
        | (Type::Long, Some(own @ ("int" | "uint" | "uint64"))) => format!("Integer[{own}]"),
        (Type::Integer | Type::Long, _) => format!("Integer[{}]", go_type(kind)),
        (Type::Character, Some("rune")) => "Rune".into(),
        (Type::Character, _) => "Byte".into(),
        (Type::Double, _) => "Float".into(),
        (Type::Boolean, _) => "Bool".into(),
        (Type::NestedInteger, _) => "Nested".into(),
        _ => "String".into(),
    }
}
