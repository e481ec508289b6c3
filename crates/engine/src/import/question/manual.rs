//! Questions that are marked manual. Their `metaData` describes the lines of a test, and only a starter has the types.

use super::{Question, metadata};
use crate::import::from_signature;
use judge_model::problem::{Function, Param, Signature};
use judge_model::value::Type;
use serde_json::Value as Json;

/// Those whose starters spell out the most come first.
const LANGUAGES: [&str; 5] = ["java", "cpp", "golang", "python3", "typescript"];

/// None if the starter says nothing new, or says something that the judge has no shape for.
pub fn signature(question: &Question, metadata: &Json) -> Option<Signature> {
    let starter = starter_of(question)?;
    let described = metadata::signature(metadata, &mut Vec::new()).ok().map(|(signature, _)| signature);
    match (starter, described) {
        (Signature::Function(function), Some(Signature::Function(described))) => {
            let is_a_copy = question.statement().is_some_and(|html| html.contains("deep copy"));
            with_nodes(function, &described, is_a_copy).map(Signature::Function)
        }
        (Signature::Class(class), Some(Signature::Class(_))) if class.round_trip.is_none() => None,
        (starter, _) => Some(starter),
    }
}

pub fn agrees_with_starter(question: &Question, metadata: &Json) -> bool {
    let (Some(starter), Ok((described, _))) = (starter_of(question), metadata::signature(metadata, &mut Vec::new()))
    else {
        return false;
    };
    starter.types() == described.types()
}

fn starter_of(question: &Question) -> Option<Signature> {
    let snippets = question.code_snippets.as_ref()?;
    LANGUAGES.iter().find_map(|language| {
        let snippet = snippets.iter().find(|snippet| snippet.lang_slug.as_deref() == Some(language))?;
        Some(from_signature(snippet.code.as_deref()?, "starter").ok()?.signature)
    })
}

fn with_nodes(mut function: Function, described: &Function, is_a_copy: bool) -> Option<Function> {
    if let ([list], [_, position]) = (&function.params[..], &described.params[..])
        && list.kind == Type::ListNode
        && &*position.name == "pos"
    {
        function.params.push(Param { cycle_of: Some(list.name.clone()), ..position.clone() });
        function.returns_node = function.returns == Type::ListNode;
        return Some(function);
    }
    if function.params.len() != described.params.len() {
        return None;
    }
    let tree = function.params.first().filter(|first| first.kind == Type::TreeNode).map(|first| first.name.clone());
    let mut is_new = function.returns != described.returns;
    for (param, line) in function.params.iter_mut().zip(&described.params) {
        is_new |= param.kind != line.kind;
        // A node of the tree is given by its value.
        if param.kind == Type::TreeNode && line.kind == Type::Integer {
            param.node_of = Some(tree.clone()?);
            function.returns_node = function.returns == Type::TreeNode;
        }
    }
    if is_a_copy && matches!(function.returns, Type::Linked(_)) {
        function.returns_copy = true;
        function.params.iter_mut().for_each(|param| param.read_only = true);
    }
    is_new.then_some(function)
}
