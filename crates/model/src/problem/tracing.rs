//! The part of a signature that a solution sees, and whether its call is traced.
//!
//! A traced call gets its nodes in a table, and gives back the table and its arguments as it left them. That is how
//! the judge sees cycles, copies and reused nodes. `driver/wire` makes the requests and reads the replies.

use super::{Function, Param, Signature};
use crate::value::Type;

impl Signature {
    /// What a language is handed: it has no secret parameter, and an oracle stands in the place of its own.
    pub fn for_solution(&self) -> Self {
        let Self::Function(function) = self else { return self.clone() };
        let mut seen = function.clone();
        seen.check_after = self.is_traced();
        seen.shares_lists = function.has_shared_lists();
        seen.params.retain(|param| !param.is_secret());
        for param in &mut seen.params {
            if let Some(oracle) = &function.oracle
                && function.hides_behind_oracle(param)
            {
                *param = Param::new(param.name.clone(), Type::Oracle(oracle.name.to_string()));
            }
        }
        Self::Function(seen)
    }

    pub fn has_shared_lists(&self) -> bool {
        self.function().is_some_and(Function::has_shared_lists)
    }

    pub fn is_traced(&self) -> bool {
        self.linked_type().is_some() || self.function().is_some_and(Function::asks_for_trace)
    }

    /// Whether a worker's reply is the answer and nothing more.
    pub fn replies_with_answer_alone(&self) -> bool {
        !self.is_traced() && !self.function().is_some_and(Function::replies_with_pair)
    }

    fn linked_type(&self) -> Option<&Type> {
        let is_linked = |kind: &&Type| matches!(kind, Type::Linked(_));
        match self {
            Self::Function(function) => function.given_types().chain([&function.returns]).find(is_linked),
            Self::Class(_) => self.types().into_iter().find(is_linked),
        }
    }

    /// The one type of node that travels in the table of a traced call.
    pub fn traced_type(&self) -> Option<Type> {
        if let Some(linked) = self.linked_type() {
            return Some(linked.clone());
        }
        let function = self.function().filter(|function| function.asks_for_trace())?;
        if function.has_shared_lists() {
            return Some(Type::ListNode);
        }
        let answer = function.mutated().map_or(&function.returns, |index| &function.params[index].kind);
        [answer].into_iter().chain(function.given_types()).map(Type::base).find(|kind| kind.is_node()).cloned()
    }
}

impl Function {
    /// Whether a list has a cycle or joins another, so that a node can have two owners.
    pub fn has_shared_lists(&self) -> bool {
        self.shares_lists || self.params.iter().any(|param| param.cycle_of.is_some() || !param.tail_of.is_empty())
    }

    /// Whether the answer is the position of a node in the first list.
    pub fn returns_position(&self) -> bool {
        self.returns_node && self.returns == Type::ListNode
    }

    /// The index of the first list that a solution is given.
    pub fn first_list(&self) -> Option<usize> {
        self.params.iter().position(|param| param.kind == Type::ListNode && !param.is_secret())
    }

    /// Whether the call must leave a parameter as it was. A shared tail is a part of each list that it follows.
    pub fn must_keep(&self, param: &Param) -> bool {
        param.read_only || self.params.iter().any(|list| list.read_only && param.tail_of.contains(&list.name))
    }

    pub fn hides_behind_oracle(&self, param: &Param) -> bool {
        self.oracle.as_ref().is_some_and(|oracle| oracle.param.as_ref() == Some(&param.name))
    }

    fn given_types(&self) -> impl Iterator<Item = &Type> {
        self.params.iter().filter(|param| !param.is_secret()).map(|param| &param.kind)
    }

    fn asks_for_trace(&self) -> bool {
        let is_watched = self.check_after || self.params.iter().any(|param| param.read_only);
        is_watched || self.returns_copy || self.returns_position() || self.has_shared_lists()
    }
}
