//! Finds the link that closes a cycle, in a list or a tree that may have none.

use super::{Linked, Nodes};
use crate::value::Type;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    /// On the path from the first node to the one in hand.
    OnPath,
    Done,
}

impl Nodes {
    /// None if there is none, or if it is no fault, as in a graph. `first` is the head or the root.
    pub fn describe_cycle(&self, kind: &Type, first: usize) -> Option<String> {
        let is_list = matches!(kind, Type::ListNode | Type::Linked(Linked::RandomList));
        let is_binary = matches!(kind, Type::TreeNode | Type::Linked(Linked::NextTree));
        let links_followed = match kind {
            Type::Linked(Linked::Graph) => return None,
            _ if is_list => 1,
            _ if is_binary => 2,
            _ => usize::MAX,
        };
        let (path, link, to) = self.link_back(first, links_followed)?;
        let from = path.len() - 1;
        let value = |position: usize| self.0[path[position]].value;
        if is_list {
            let target = if from == to { "itself".into() } else { format!("node {to} (value {})", value(to)) };
            return Some(format!("the list has a cycle: node {from} (value {}) points back to {target}", value(from)));
        }
        let side = if is_binary { ["`left`", "`right`"][link] } else { "a child" };
        let target = if from == to { "itself".into() } else { format!("its ancestor with value {}", value(to)) };
        Some(format!("the tree has a cycle: {side} of the node with value {} points back to {target}", value(from)))
    }

    /// The path to the node that it starts from, which of that node's links it is, and where in the path it leads.
    fn link_back(&self, first: usize, links_followed: usize) -> Option<(Vec<usize>, usize, usize)> {
        let mut visits = vec![Visit::NotYet; self.0.len()];
        visits[first] = Visit::OnPath;
        let mut path = vec![first];
        let mut next_links = vec![0];
        while let (Some(&from), Some(next_link)) = (path.last(), next_links.last_mut()) {
            let link = *next_link;
            *next_link += 1;
            let links = &self.0[from].links;
            if link >= links.len().min(links_followed) {
                visits[from] = Visit::Done;
                path.pop();
                next_links.pop();
                continue;
            }
            let Some(to) = links[link] else { continue };
            match visits[to] {
                Visit::OnPath => {
                    let position = path.iter().position(|&node| node == to)?;
                    return Some((path, link, position));
                }
                Visit::NotYet => {
                    visits[to] = Visit::OnPath;
                    path.push(to);
                    next_links.push(0);
                }
                Visit::Done => {}
            }
        }
        None
    }
}
