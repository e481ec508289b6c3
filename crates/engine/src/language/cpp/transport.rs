//! Writes the C++ that takes a value from a request, and that puts one in a reply. It is part of the driver, and so
//! uses no word that people redefine.

use super::RESERVED;
use judge_model::driver::plan::{CallPlan, Holds, NodeClass};
use judge_model::value::{Brackets, Record, Type};

pub struct Transport<'a> {
    /// The nodes that travel in the table of a traced call.
    node_class: Option<&'a NodeClass>,
    is_traced: bool,
}

impl<'a> Transport<'a> {
    pub fn new(plan: &'a CallPlan) -> Self {
        Self { node_class: plan.node_class.as_ref(), is_traced: plan.traced }
    }

    /// An expression for the next value of the request.
    pub fn take(&self, kind: &Type) -> String {
        if let Some(class) = self.class_of(kind) {
            return format!("static_cast<{}*>(judge_runtime::take_index())", class.name);
        }
        match kind {
            Type::Array(item, _) if !self.is_plain(item) => {
                format!("judge_runtime::take_array([] {{ return {}; }})", self.take(item))
            }
            Type::NestedInteger => "judge_runtime::take_nested<NestedInteger>()".into(),
            Type::Record(record) => self.take_record(record),
            Type::Oracle(name) => format!("(judge_runtime::has_item(), judge_runtime::take_null(), {name}())"),
            _ => format!("judge_runtime::take_argument<{}>()", runtime_type(kind)),
        }
    }

    fn take_record(&self, record: &Record) -> String {
        let mut code = String::from("[] {\njudge_runtime::has_item();\njudge_runtime::enter_array();\n");
        let mut variables = Vec::new();
        let mut assignments = String::new();
        for (index, field) in record.fields.iter().enumerate() {
            code += &format!("auto judge_field_{index} = {};\n", self.take(&field.kind));
            variables.push(format!("judge_field_{index}"));
            assignments += &format!("judge_record.{} = judge_field_{index};\n", RESERVED.identifier(&field.name));
        }
        let made = format!("judge_runtime::new_record<{}>({})", record.name, variables.join(", "));
        format!(
            "{code}judge_runtime::leave_array();\nauto judge_record = {made};\n{assignments}return judge_record;\n}}()"
        )
    }

    /// Statements that put the expression `value` in the reply.
    pub fn reply(&self, kind: &Type, value: &str) -> String {
        if let Some(class) = self.class_of(kind) {
            return format!("judge_runtime::reply_index(static_cast<const {}*>({value}));\n", class.name);
        }
        match kind {
            Type::Void | Type::Oracle(_) => "judge_runtime::reply_null();\n".into(),
            Type::Array(item, _) if !self.is_plain(item) => {
                let variable = format!("judge_item_{}", kind.depth());
                let each = format!("for (const auto& {variable} : {value}) {{\n{}}}\n", self.reply(item, &variable));
                format!("judge_runtime::discount({value}.data());\n{}", in_list(&each))
            }
            Type::NestedInteger => format!("judge_runtime::reply_nested<NestedInteger>({value});\n"),
            Type::Record(record) => {
                let mut fields = String::new();
                for field in &record.fields {
                    fields += &self.reply(&field.kind, &format!("{value}.{}", RESERVED.identifier(&field.name)));
                }
                in_list(&fields)
            }
            _ => format!("judge_runtime::reply_as<{}>({value});\n", runtime_type(kind)),
        }
    }

    /// Statements that build the nodes of the request's table. Empty unless the call is traced.
    pub fn take_table(&self) -> String {
        let Some(class) = self.node_class else {
            return if self.is_traced { "judge_runtime::enter_array();\njudge_runtime::leave_array();\n" } else { "" }
                .into();
        };
        let name = class.name;
        let mut code = format!("judge_runtime::make_table(judge_runtime::new_node<{name}>);\n");
        code += &format!("while (auto* judge_node = static_cast<{name}*>(judge_runtime::next_node_to_take())) {{\n");
        for field in &class.fields {
            code += &format!("judge_node->{} = {};\n", field.name, self.take(&field_type(class, field.holds)));
        }
        code + "}\n"
    }

    /// Statements that put the table in the reply. Empty unless the call is traced.
    pub fn reply_table(&self) -> String {
        let Some(class) = self.node_class else { return if self.is_traced { in_list("") } else { String::new() } };
        let name = class.name;
        let mut rows =
            format!("while (auto* judge_node = static_cast<const {name}*>(judge_runtime::next_node_to_reply())) {{\n");
        for field in &class.fields {
            rows += &self.reply(&field_type(class, field.holds), &format!("judge_node->{}", field.name));
        }
        in_list(&(rows + "}\n"))
    }

    fn class_of(&self, kind: &Type) -> Option<&NodeClass> {
        self.node_class.filter(|class| class.kind == *kind)
    }

    /// Whether the runtime can take it and reply with it by its C++ type alone.
    fn is_plain(&self, kind: &Type) -> bool {
        let base = kind.base();
        self.class_of(base).is_none() && !matches!(base, Type::NestedInteger | Type::Record(_))
    }
}

pub fn in_list(replies: &str) -> String {
    format!("judge_runtime::open_list();\n{replies}judge_runtime::close_list();\n")
}

fn field_type(class: &NodeClass, holds: Holds) -> Type {
    match holds {
        Holds::Integer => Type::Integer,
        Holds::Boolean => Type::Boolean,
        Holds::Link => class.kind.clone(),
        Holds::Links => Type::Array(class.kind.clone().into(), Brackets::Square),
    }
}

fn runtime_type(kind: &Type) -> String {
    match kind {
        Type::ListNode | Type::TreeNode => format!("{kind}*"),
        Type::Array(item, _) => format!("judge_runtime::array_type<{}>", runtime_type(item)),
        _ => format!("judge_runtime::{kind}_type"),
    }
}
