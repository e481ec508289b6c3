//! Helpers for binary trees. They are generic because each driver defines its own `TreeNode`.

use super::{Random, TreeLike};
use std::cell::RefCell;
use std::rc::Rc;

type Node<N> = Rc<RefCell<N>>;

/// Every node, each before its left and then its right subtree. They are the tree's own nodes, and not copies.
pub fn preorder_nodes<N: TreeLike>(root: &Option<Node<N>>) -> Vec<Node<N>> {
    let mut nodes = Vec::new();
    let mut pending = Vec::from_iter(root.clone());
    while let Some(node) = pending.pop() {
        nodes.push(node.clone());
        let node = node.borrow();
        let (_, [left, right]) = node.parts();
        pending.extend(right.clone());
        pending.extend(left.clone());
    }
    nodes
}

/// A tree of the same shape and values. Unlike a `clone`, it shares no node with the original.
pub fn copy_tree<N: TreeLike>(root: &Option<Node<N>>) -> Option<Node<N>> {
    let copy = copy_node(root.as_ref()?);
    let mut pending = vec![copy.clone()];
    while let Some(node) = pending.pop() {
        for child in node.borrow_mut().children().into_iter().flatten() {
            *child = copy_node(child);
            pending.push(child.clone());
        }
    }
    Some(copy)
}

/// The copy shares its children with the original.
fn copy_node<N: TreeLike>(node: &Node<N>) -> Node<N> {
    let node = node.borrow();
    let (value, [left, right]) = node.parts();
    Rc::new(RefCell::new(new_node(value, left.clone(), right.clone())))
}

/// Makes a tree differ at one random node: it loses a subtree, its subtrees swap, or its value changes by one.
/// A positive value falls and any other rises, so that it stays in the usual ranges. An empty tree stays empty.
pub fn alter_tree<N: TreeLike + PartialEq>(random: &mut Random, root: &Option<Node<N>>) {
    let nodes = preorder_nodes(root);
    if nodes.is_empty() {
        return;
    }
    let mut node = nodes[random.below(nodes.len())].borrow_mut();
    let (value, _) = node.parts();
    let [left, right] = node.children();
    match random.below(4) {
        0 if left.is_some() => *left = None,
        1 if right.is_some() => *right = None,
        2 if left != right => std::mem::swap(left, right),
        _ => {
            let altered = if value > 0 { value - 1 } else { value + 1 };
            *node = new_node(altered, left.take(), right.take());
        }
    }
}

fn new_node<N: TreeLike>(value: i32, left: Option<Node<N>>, right: Option<Node<N>>) -> N {
    let mut node = N::leaf(value);
    let [own_left, own_right] = node.children();
    *own_left = left;
    *own_right = right;
    node
}
