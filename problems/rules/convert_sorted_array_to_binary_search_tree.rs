/// Accepts any tree whose inorder values are `nums` and whose every node is balanced.
fn check(
    nums: &[i32],
    _expected: &Option<Rc<RefCell<TreeNode>>>,
    actual: &Option<Rc<RefCell<TreeNode>>>,
) -> Result<(), String> {
    let mut values = Vec::new();
    height(actual, 0, &mut values)?;
    if values.len() != nums.len() {
        return Err(format!("the tree has {} nodes, but nums has {} values", values.len(), nums.len()));
    }
    match values.iter().zip(nums).find(|(value, wanted)| value != wanted) {
        Some((value, wanted)) => Err(format!("read from left to right, the tree has {value} where {wanted} belongs")),
        None => Ok(()),
    }
}

/// Also lists the values in inorder.
fn height(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, values: &mut Vec<i32>) -> Result<usize, String> {
    let Some(node) = tree else { return Ok(0) };
    if depth == 64 {
        return Err("the tree is over 64 levels deep, which is too deep to be balanced".into());
    }
    let node = node.borrow();
    let left = height(&node.left, depth + 1, values)?;
    values.push(node.val);
    let right = height(&node.right, depth + 1, values)?;
    if left.abs_diff(right) > 1 {
        return Err(format!("the subtrees of node {} have heights {left} and {right}", node.val));
    }
    Ok(1 + left.max(right))
}
