//! Finds the link that closes a cycle, in a list or a tree that a solution returned.

/// A value, then a list's one link or a tree's two. A link is the index of a node. Nothing in it is trusted.
type Node = Vec<Option<i64>>;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    /// On the path from the first node to the one in hand.
    OnPath,
    Done,
}

pub fn describe_cycle(nodes: &[Node]) -> String {
    let Some((from, link, to)) = link_back(nodes) else {
        return "it returned far too many nodes".into();
    };
    let value = |index: usize| match nodes[index].first() {
        Some(Some(value)) => value.to_string(),
        _ => "?".into(),
    };
    let is_list = nodes[from].len() == 2;
    if is_list {
        let target = if from == to { "itself".into() } else { format!("node {to} (value {})", value(to)) };
        return format!("the list has a cycle: node {from} (value {}) points back to {target}", value(from));
    }
    let side = if link == 1 { "left" } else { "right" };
    let target = if from == to { "itself".into() } else { format!("its ancestor with value {}", value(to)) };
    format!("the tree has a cycle: `{side}` of the node with value {} points back to {target}", value(from))
}

/// The node that it starts from, its position in that node, and the node that it leads to.
fn link_back(nodes: &[Node]) -> Option<(usize, usize, usize)> {
    let mut visits = vec![Visit::NotYet; nodes.len()];
    *visits.first_mut()? = Visit::OnPath;
    // Each node of the path, with the position of the link that was followed last.
    let mut path = vec![(0, 0)];
    while let Some((from, link)) = path.last_mut() {
        *link += 1;
        let Some(target) = nodes[*from].get(*link) else {
            visits[*from] = Visit::Done;
            path.pop();
            continue;
        };
        let Some(to) = target.and_then(|target| usize::try_from(target).ok()) else { continue };
        match visits.get(to) {
            Some(Visit::OnPath) => return Some((*from, *link, to)),
            Some(Visit::NotYet) => {
                visits[to] = Visit::OnPath;
                path.push((to, 0));
            }
            Some(Visit::Done) | None => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    fn describe(nodes: &str) -> String {
        super::describe_cycle(&serde_json::from_str::<Vec<super::Node>>(nodes).unwrap())
    }

    #[test]
    fn the_link_that_leads_back_is_named() {
        assert!(describe("[[7,1],[8,2],[9,1]]").ends_with("node 2 (value 9) points back to node 1 (value 8)"));
        assert!(describe("[[7,0]]").ends_with("points back to itself"));
        // Both sides of the root share a node, which is no cycle.
        let tree = describe("[[1,1,2],[2,null,null],[3,1,0]]");
        assert!(tree.ends_with("`right` of the node with value 3 points back to its ancestor with value 1"), "{tree}");
    }

    #[test]
    fn nodes_that_make_no_sense_cause_no_panic() {
        for nodes in ["[]", "[[]]", "[[1,5]]", "[[1,-1,1],[]]"] {
            assert_eq!(describe(nodes), "it returned far too many nodes");
        }
    }
}
