//! Tells which structure a starter means by `Node`, from the fields of the definition in its comment.

use super::entry::word_keys;
use judge_model::driver::plan::NodeClass;
use judge_model::problem::name_key;
use judge_model::value::{Linked, Type};
use std::collections::HashSet;

const STRUCTURES: [Linked; 5] =
    [Linked::QuadTree, Linked::RandomList, Linked::Graph, Linked::NaryTree, Linked::NextTree];

/// None if there is no definition, or the judge has no such structure.
pub fn defined_node(source: &str, entry_name: &str) -> Option<Type> {
    // The solution's own variables must not be taken for fields.
    let entry_key = name_key(entry_name);
    let words: Vec<String> = word_keys(source).collect();
    let start = words
        .windows(2)
        .position(|pair| matches!((&*pair[0], &*pair[1]), ("class" | "struct" | "function" | "type", "node")))?;
    let definition: HashSet<&String> = words[start..].iter().take_while(|word| **word != entry_key).collect();

    let classes = STRUCTURES.iter().filter_map(|&linked| NodeClass::of(&Type::Linked(linked)));
    let mut matching =
        classes.filter(|class| class.fields.iter().all(|field| definition.contains(&name_key(field.name))));
    Some(matching.next()?.kind)
}
