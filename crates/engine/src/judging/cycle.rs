//! Says where the cycle is, in a list or a tree that a driver could not write to its end.

use judge_model::value::{self, Nodes, Type};

/// A value, then a list's one link or a tree's two. A link is the index of a node. Nothing in it is trusted.
type Node = Vec<Option<i64>>;

pub fn describe_cycle(rows: &[Node]) -> String {
    let mut nodes = Nodes::default();
    for row in rows {
        let mut node = value::Node::new(row.first().copied().flatten().unwrap_or(0), 0);
        for link in row.iter().skip(1) {
            let target = link.and_then(|target| usize::try_from(target).ok());
            node.links.push(target.filter(|&target| target < rows.len()));
        }
        nodes.add(node);
    }
    let is_list = rows.first().is_some_and(|row| row.len() == 2);
    let kind = if is_list { Type::ListNode } else { Type::TreeNode };
    let cycle = nodes.first().and_then(|first| nodes.describe_cycle(&kind, first));
    cycle.unwrap_or_else(|| "it returned far too many nodes".into())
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
