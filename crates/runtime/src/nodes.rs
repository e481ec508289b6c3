//! Lists and trees, over node types that belong to the solution's own crate.
//! Nothing here recurses, so a chain of any length is safe.

use super::decode::{Decode, Reader};
use super::encode::Encode;
use super::helpers::list_values;
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

type Tree<N> = Option<Rc<RefCell<N>>>;

/// A returned tree with more nodes than this is taken to hold a cycle.
const MOST_NODES: usize = 2_000_000;

pub trait ListLike: Sized {
    fn node(val: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, &Option<Box<Self>>);
    fn detach(&mut self) -> Option<Box<Self>>;
}

pub trait TreeLike: Sized {
    fn leaf(val: i32) -> Self;
    fn parts(&self) -> (i32, [&Tree<Self>; 2]);
    fn children(&mut self) -> [&mut Tree<Self>; 2];
}

impl<N: ListLike> Decode for Option<Box<N>> {
    fn decode(reader: &mut Reader) -> Self {
        let values = i32::decode_row(reader);
        let mut head = None;
        for &val in values.iter().rev() {
            head = Some(Box::new(N::node(val, head)));
        }
        head
    }
}

impl<N: ListLike> Encode for Option<Box<N>> {
    fn encode(&self, out: &mut String) {
        list_values(self).encode(out);
    }

    fn dispose(mut self) {
        while let Some(mut node) = self {
            self = node.detach();
        }
    }
}

impl<N: TreeLike> Decode for Tree<N> {
    fn decode(reader: &mut Reader) -> Self {
        let values = Option::<i32>::decode_row(reader);
        let mut values = values.iter();
        // A gap and the end of the values both give no node.
        let mut next_node = || {
            let val = values.next().copied().flatten()?;
            Some(Rc::new(RefCell::new(N::leaf(val))))
        };
        let root = next_node()?;
        let mut parents = VecDeque::from([root.clone()]);
        while let Some(parent) = parents.pop_front() {
            for child in parent.borrow_mut().children() {
                *child = next_node();
                if let Some(child) = child {
                    parents.push_back(child.clone());
                }
            }
        }
        Some(root)
    }
}

impl<N: TreeLike> Encode for Tree<N> {
    fn encode(&self, out: &mut String) {
        let mut values = Vec::new();
        let mut waiting = VecDeque::from([self.clone()]);
        while let Some(link) = waiting.pop_front() {
            match link {
                Some(node) => {
                    let node = node.borrow();
                    let (val, children) = node.parts();
                    values.push(Some(val));
                    for child in children {
                        waiting.push_back(child.clone());
                    }
                }
                None => values.push(None),
            }
            // A tree has about as many gaps as nodes.
            if values.len() > 2 * MOST_NODES {
                return write_links(self, out);
            }
        }
        while values.last() == Some(&None) {
            values.pop();
        }
        values.encode(out);
    }

    fn dispose(self) {
        let mut waiting = vec![self];
        while let Some(link) = waiting.pop() {
            // A node that is shared stays whole for its other owners.
            if let Some(mut node) = link.and_then(Rc::into_inner) {
                for child in node.get_mut().children() {
                    waiting.push(child.take());
                }
            }
        }
    }
}

/// Writes a tree that has no end as its nodes and their links, from which the judge tells where the cycle is.
#[cold]
fn write_links<N: TreeLike>(root: &Tree<N>, out: &mut String) {
    let mut links = Links::default();
    let mut waiting = VecDeque::new();
    links.is_new(address_of(root));
    waiting.push_back(root.clone());
    while let Some(Some(node)) = waiting.pop_front() {
        let node = node.borrow();
        let (val, children) = node.parts();
        for child in children {
            if links.is_new(address_of(child)) {
                waiting.push_back(child.clone());
            }
        }
        links.add(val, children.map(address_of));
    }
    links.write(out);
}

fn address_of<N>(node: &Tree<N>) -> Option<usize> {
    Some(Rc::as_ptr(node.as_ref()?) as usize)
}

/// It is not generic, so that no solution has to compile a hash map for it.
#[derive(Default)]
struct Links {
    index_by_address: HashMap<usize, i32>,
    rows: Vec<Vec<Option<i32>>>,
}

impl Links {
    #[inline(never)]
    fn is_new(&mut self, address: Option<usize>) -> bool {
        let next_index = self.index_by_address.len() as i32;
        address.is_some_and(|address| *self.index_by_address.entry(address).or_insert(next_index) == next_index)
    }

    #[inline(never)]
    fn add(&mut self, val: i32, children: [Option<usize>; 2]) {
        let [left, right] = children.map(|address| self.index_by_address.get(&address?).copied());
        self.rows.push(vec![Some(val), left, right]);
    }

    #[inline(never)]
    fn write(self, out: &mut String) {
        out.push_str("{\"nodes\":");
        self.rows.encode(out);
        out.push('}');
    }
}

/// A tree that shares no node with `tree`.
pub fn copy_of<N: TreeLike>(tree: &Tree<N>) -> Tree<N> {
    let mut text = String::new();
    tree.encode(&mut text);
    Tree::decode(&mut Reader::new(&text))
}

/// The node of `root` that holds `wanted`, for a parameter that points into another.
pub fn find_node<N: TreeLike>(root: &Tree<N>, wanted: i32) -> Tree<N> {
    let mut waiting = VecDeque::from([root.clone()]);
    while let Some(link) = waiting.pop_front() {
        let Some(node) = &link else { continue };
        let node = node.borrow();
        let (val, children) = node.parts();
        if val == wanted {
            return link.clone();
        }
        waiting.extend(children.map(Clone::clone));
    }
    None
}

pub fn node_value<N: TreeLike>(node: &Tree<N>) -> Option<i32> {
    let (val, _) = node.as_ref()?.borrow().parts();
    Some(val)
}
