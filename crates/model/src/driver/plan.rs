//! What a driver must do to call a solution, in any language.
//!
//! A compiled language generates its driver from a `CallPlan`. An interpreted one has a fixed driver, which reads the
//! plan as JSON, so a change to these types is a change to each of those drivers too.

pub use super::node_class::{Holds, NodeClass, NodeField};

use crate::problem::{Class, Function, Name, Oracle, Param, Signature};
use crate::value::{Record, Type};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct CallPlan {
    /// The class that holds the entry, as the solution spells it. None if the solution has only free functions.
    pub owner: Option<String>,
    /// Which of `ListNode` and `TreeNode` the problem uses.
    pub node_types: Vec<Type>,
    /// A request then starts with a table of nodes, and its answer ends with one. `wire/mod.rs` has the details.
    pub traced: bool,
    /// The nodes of that table.
    pub node_class: Option<NodeClass>,
    pub has_nested_integers: bool,
    pub records: Vec<Record>,
    pub oracle: Option<OraclePlan>,
    pub entry: Entry,
}

/// What the solution may ask. The engine's `process/worker.rs` says how.
#[derive(Debug, Serialize)]
pub struct OraclePlan {
    pub name: Name,
    pub methods: Vec<Call>,
    pub style: OracleStyle,
}

/// How a solution reaches the oracle's methods. Java inherits them unless they come in an object.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum OracleStyle {
    Functions,
    /// Rust has them on `self`, and JavaScript as the arguments of `solution`.
    Inherited,
    /// Through the argument of `Type::Oracle`, which is null in a request.
    Object,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Entry {
    /// A request is the arguments of one call.
    Function(FunctionPlan),
    /// A request is a list of calls, the constructor first. The reply has a result for each.
    Class(ClassPlan),
}

#[derive(Debug, Serialize)]
pub struct FunctionPlan {
    pub call: Call,
    /// The function returns a node of its input, and the reply gives only that node's value.
    pub returns_node: bool,
    pub answer: Answer,
}

/// What a function's reply holds.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Answer {
    Returned,
    /// The argument at this index, as the call left it.
    Mutated {
        argument: usize,
    },
    /// A list of two: the returned value, then the mutated argument.
    Both {
        argument: usize,
    },
    /// That of a traced call: a list of the returned value, every argument as the call left it, and the table.
    All,
}

#[derive(Debug, Serialize)]
pub struct ClassPlan {
    pub constructor: Call,
    pub methods: Vec<Call>,
}

/// A function, a constructor or a method.
#[derive(Debug, Serialize)]
pub struct Call {
    /// As the problem and its requests spell it.
    pub name: Name,
    /// As the solution spells it.
    pub defined_as: String,
    pub arguments: Vec<Argument>,
    pub returns: Type,
}

#[derive(Debug, Serialize)]
pub struct Argument {
    pub name: Name,
    #[serde(rename = "type")]
    pub kind: Type,
    /// For a node that a request gives by its value, the index of the earlier argument whose tree holds it.
    pub node_of: Option<usize>,
    /// It is the answer, or the problem asks for `&mut`.
    pub by_reference: bool,
}

/// Gives the solution's spelling of a name in the problem.
type Spell<'a> = &'a dyn Fn(&str) -> String;

impl CallPlan {
    pub fn new(signature: &Signature, owner: Option<String>, spell: Spell) -> Self {
        let signature = &signature.for_solution();
        let entry = match signature {
            Signature::Function(function) => Entry::Function(FunctionPlan::new(function, signature, spell)),
            Signature::Class(class) => Entry::Class(ClassPlan::new(class, spell)),
        };
        Self {
            owner,
            node_types: node_types(signature),
            traced: signature.is_traced(),
            node_class: signature.traced_type().as_ref().and_then(NodeClass::of),
            has_nested_integers: signature.uses(&Type::NestedInteger),
            records: records(signature),
            oracle: signature.oracle().map(OraclePlan::new),
            entry,
        }
    }
}

/// The records that a signature uses, each once.
pub fn records(signature: &Signature) -> Vec<Record> {
    let mut records = Vec::new();
    for kind in signature.types() {
        if let Type::Record(record) = kind.base()
            && !records.contains(&**record)
        {
            records.push(Record::clone(record));
        }
    }
    records
}

impl OraclePlan {
    pub fn new(oracle: &Oracle) -> Self {
        let mut methods = Vec::new();
        for method in &oracle.methods {
            methods.push(Call::new(&method.name, &method.params, &method.returns, &str::to_owned));
        }
        let style = match oracle {
            Oracle { param: Some(_), .. } => OracleStyle::Object,
            Oracle { inherited: true, .. } => OracleStyle::Inherited,
            _ => OracleStyle::Functions,
        };
        Self { name: oracle.name.clone(), methods, style }
    }
}

/// Which of `ListNode` and `TreeNode` a signature uses.
pub fn node_types(signature: &Signature) -> Vec<Type> {
    let mut kinds = vec![Type::ListNode, Type::TreeNode];
    kinds.retain(|kind| signature.uses(kind));
    kinds
}

impl FunctionPlan {
    fn new(function: &Function, signature: &Signature, spell: Spell) -> Self {
        let mut call = Call::new(&function.name, &function.params, &function.returns, spell);
        let mut answer = Answer::Returned;
        if let Some(argument) = function.mutated() {
            call.arguments[argument].by_reference = true;
            answer =
                if function.replies_with_pair() { Answer::Both { argument } } else { Answer::Mutated { argument } };
        }
        if !signature.is_traced() {
            return Self { call, returns_node: function.returns_node, answer };
        }
        // A node in the table is known by its index, and needs no search by value.
        if signature.traced_type() == Some(Type::TreeNode) {
            for argument in &mut call.arguments {
                argument.node_of = None;
            }
        }
        Self { call, returns_node: false, answer: Answer::All }
    }
}

impl ClassPlan {
    fn new(class: &Class, spell: Spell) -> Self {
        let constructor = Call::new(&class.name, &class.constructor, &Type::Void, spell);
        let mut methods = Vec::new();
        for method in &class.methods {
            methods.push(Call::new(&method.name, &method.params, &method.returns, spell));
        }
        Self { constructor, methods }
    }
}

impl Call {
    fn new(name: &Name, params: &[Param], returns: &Type, spell: Spell) -> Self {
        let arguments = params.iter().map(|param| Argument::new(param, params)).collect();
        Self { name: name.clone(), defined_as: spell(name), arguments, returns: returns.clone() }
    }
}

impl Argument {
    fn new(param: &Param, all_params: &[Param]) -> Self {
        Self {
            name: param.name.clone(),
            kind: param.kind.clone(),
            node_of: param.tree_among(all_params),
            by_reference: param.by_reference,
        }
    }
}
