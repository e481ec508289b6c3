/// Any search tree of the right values is accepted.
fn check(
    _root: &Option<Rc<RefCell<TreeNode>>>,
    _key: i32,
    expected: &Option<Rc<RefCell<TreeNode>>>,
    actual: &Option<Rc<RefCell<TreeNode>>>,
) -> Result<(), String> {
    let [expected, actual] = [expected, actual].map(in_order);
    if let Some(pair) = actual.windows(2).find(|pair| pair[0] >= pair[1]) {
        return Err(if pair[0] == pair[1] {
            format!("the value {} occurs twice", pair[0])
        } else {
            format!("this is no search tree: {} lies to the left of {}", pair[0], pair[1])
        });
    }
    if let Some(value) = expected.iter().find(|value| actual.binary_search(value).is_err()) {
        return Err(format!("the value {value} is missing"));
    }
    match actual.iter().find(|value| expected.binary_search(value).is_err()) {
        Some(value) => Err(format!("the value {value} should not be in the tree")),
        None => Ok(()),
    }
}

fn in_order(root: &Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let (mut values, mut path, mut next) = (Vec::new(), Vec::new(), root.clone());
    loop {
        while let Some(node) = next {
            next = node.borrow().left.clone();
            path.push(node);
        }
        let Some(node) = path.pop() else { return values };
        values.push(node.borrow().val);
        next = node.borrow().right.clone();
    }
}

/// A random key is rarely in the tree, and a random node is usually near the bottom. Favours nodes with two children.
fn generate(random: &mut Random, _kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>, key: &mut i32) {
    let mut nodes = helpers::preorder_nodes(root);
    if nodes.is_empty() || random.chance(0.1) {
        return;
    }
    let is_fork = |node: &Rc<RefCell<TreeNode>>| node.borrow().left.is_some() && node.borrow().right.is_some();
    if random.chance(0.6) && nodes.iter().any(is_fork) {
        nodes.retain(is_fork);
    }
    let index = if random.chance(0.2) { 0 } else { random.below(nodes.len()) };
    *key = nodes[index].borrow().val;
}
