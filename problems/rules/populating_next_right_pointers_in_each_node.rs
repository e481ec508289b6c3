type Tree = Option<Rc<RefCell<TreeNode>>>;

/// The constraints make it complete, so only its count of nodes can be wrong.
fn validate(root: &Tree) -> Result<(), String> {
    if (helpers::preorder_nodes(root).len() + 1).is_power_of_two() {
        Ok(())
    } else {
        Err("every level of the tree must be full".into())
    }
}

fn generate(_random: &mut Random, _kind: &str, root: &mut Tree) {
    let full_levels = (helpers::preorder_nodes(root).len() + 1).ilog2();
    keep_levels(root, full_levels);
}

fn keep_levels(tree: &mut Tree, levels: u32) {
    if levels == 0 {
        *tree = None;
    }
    if let Some(node) = tree {
        keep_levels(&mut node.borrow_mut().left, levels - 1);
        keep_levels(&mut node.borrow_mut().right, levels - 1);
    }
}
