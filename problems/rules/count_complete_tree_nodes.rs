/// Only the size matters here, and the largest drafts all have the same one. Cuts a draft to a size in its upper half,
/// or to within one node of a tree whose levels are all full.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    let mut nodes = Vec::from_iter(root.clone());
    let mut next = 0;
    while let Some(node) = nodes.get(next).cloned() {
        let node = node.borrow();
        nodes.extend(node.left.iter().chain(&node.right).cloned());
        next += 1;
    }
    if nodes.len() < 4 {
        return;
    }
    let size = match kind {
        "any-size" => nodes.len() - random.below(nodes.len() / 2),
        "near-full" => (1 << nodes.len().ilog2()) - random.below(3),
        _ => return,
    };
    for index in size..nodes.len() {
        let mut parent = nodes[(index - 1) / 2].borrow_mut();
        if index % 2 == 1 {
            parent.left = None;
        } else {
            parent.right = None;
        }
    }
}
