//! Reads LeetCode's notation for each linked structure.

use super::{Linked, Node, Nodes};
use crate::value::{Type, Value};

type Read = Result<(), String>;

impl Nodes {
    /// Adds the nodes of a value in the order that it lists them, and gives the first.
    pub fn read(&mut self, kind: &Type, written: &Value) -> Result<Option<usize>, String> {
        let Value::List(items) = written else { return Err(format!("expected an array ({kind}), found {written}")) };
        let first = self.0.len();
        match kind {
            Type::ListNode => self.read_list(items)?,
            Type::Linked(Linked::RandomList) => self.read_random_list(items)?,
            Type::Linked(Linked::Graph) => self.read_graph(items)?,
            Type::Linked(Linked::NaryTree) => self.read_nary_tree(items)?,
            Type::Linked(Linked::QuadTree) => self.read_level_order(items, 4, quad_node)?,
            Type::Linked(Linked::NextTree) => {
                self.read_level_order(items, 2, |item| Ok(Node::new(number(item)?, 3)))?
            }
            _ => self.read_level_order(items, 2, |item| Ok(Node::new(number(item)?, 2)))?,
        }
        Ok(if first < self.0.len() { Some(first) } else { None })
    }

    /// `[7,13,11]`
    fn read_list(&mut self, items: &[Value]) -> Read {
        for (position, item) in items.iter().enumerate() {
            let index = self.add(Node::new(number(item)?, 1));
            if position > 0 {
                self.0[index - 1].links[0] = Some(index);
            }
        }
        Ok(())
    }

    /// `[[7,null],[13,0]]`: each value, with the position that its random pointer leads to.
    fn read_random_list(&mut self, items: &[Value]) -> Read {
        let first = self.0.len();
        for (position, item) in items.iter().enumerate() {
            let [value, target] = item.items() else {
                return Err(format!("node {position} is {item}; write it as [value, index or null]"));
            };
            let next = if position + 1 < items.len() { Some(first + position + 1) } else { None };
            let random = match target {
                Value::Null => None,
                _ => Some(first + position_among(target, 0, items.len())?),
            };
            self.add(Node { value: number(value)?, links: vec![next, random], ..Node::default() });
        }
        Ok(())
    }

    /// `[[2,3],[1],[1]]`: the neighbours of the nodes 1, 2 and 3.
    fn read_graph(&mut self, items: &[Value]) -> Read {
        let first = self.0.len();
        for (value, item) in (1..).zip(items) {
            let Value::List(neighbours) = item else {
                return Err(format!("node {value} has {item}; write the array of its neighbours"));
            };
            let mut node = Node::new(value, 0);
            for neighbour in neighbours {
                node.links.push(Some(first + position_among(neighbour, 1, items.len())?));
            }
            self.add(node);
        }
        Ok(())
    }

    /// `[1,null,3,2,null,5]`: the root, then the children of each node in turn, with a null before each group.
    fn read_nary_tree(&mut self, items: &[Value]) -> Read {
        let Some((root, rest)) = items.split_first() else { return Ok(()) };
        let root = self.add(Node::new(number(root)?, 0));
        let mut parent = None;
        for item in rest {
            if *item == Value::Null {
                parent = Some(parent.map_or(root, |previous| previous + 1));
                continue;
            }
            let Some(parent) = parent.filter(|&parent| parent < self.0.len()) else {
                return Err(format!("{item} has no parent; put a null before each node's children"));
            };
            let child = self.add(Node::new(number(item)?, 0));
            self.0[parent].links.push(Some(child));
        }
        Ok(())
    }

    /// After the root, each node in turn has `arity` positions for its children.
    fn read_level_order(&mut self, items: &[Value], arity: usize, make: fn(&Value) -> Result<Node, String>) -> Read {
        let first = self.0.len();
        for (position, item) in items.iter().enumerate() {
            if *item == Value::Null {
                continue;
            }
            let index = self.add(make(item)?);
            let Some(slot) = position.checked_sub(1) else { continue };
            let parent = first + slot / arity;
            if parent >= index {
                return Err(format!("{item} has no parent; list a tree level by level"));
            }
            self.0[parent].links[slot % arity] = Some(index);
        }
        Ok(())
    }
}

/// `[1,null,2,3,null]`: each level as its `next` pointers give it, with a null after it.
pub fn levels(written: &Value) -> Result<Value, String> {
    let Value::List(items) = written else { return Err(format!("expected an array of levels, found {written}")) };
    let mut canonical = Vec::new();
    for level in items.split(|item| *item == Value::Null).filter(|level| !level.is_empty()) {
        for item in level {
            canonical.push(Value::Int(number(item)?));
        }
        canonical.push(Value::Null);
    }
    Ok(Value::List(canonical))
}

fn quad_node(item: &Value) -> Result<Node, String> {
    match item.items() {
        [Value::Int(is_leaf @ 0..=1), Value::Int(value @ 0..=1)] => {
            Ok(Node { is_leaf: *is_leaf == 1, ..Node::new(*value, 4) })
        }
        _ => Err(format!("a node is {item}; write it as [isLeaf, val], each 0 or 1")),
    }
}

fn number(item: &Value) -> Result<i64, String> {
    item.int().ok_or_else(|| format!("expected a node's value, found {item}"))
}

/// The position from 0 of one of `count` nodes, which are numbered from `least`.
fn position_among(item: &Value, least: i64, count: usize) -> Result<usize, String> {
    match usize::try_from(number(item)? - least) {
        Ok(position) if position < count => Ok(position),
        _ => Err(format!("{item} names no node; they go from {least} to {}", least + count as i64 - 1)),
    }
}
