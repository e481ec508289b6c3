/// Fills the draft's shape as a search tree, and half the time spoils one neighbouring pair.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    if kind == "constant" {
        return;
    }
    let nodes = inorder(root);
    let count = nodes.len();
    let reach = random.pick(&[count as i32, i32::MAX - 1]);
    let mut values = random.distinct(count, -reach, reach);
    values.sort_unstable();
    if kind == "extremes" {
        values[0] = i32::MIN;
        values[count - 1] = i32::MAX;
    }
    let may_spoil = count > 1 && kind != "ascending";
    if may_spoil && (kind == "descending" || random.chance(0.5)) {
        let anywhere = random.below(count - 1);
        let place = random.pick(&[0, count - 2, anywhere, anywhere, anywhere]);
        match random.below(3) {
            0 => values[place] = values[place + 1],
            1 => values[place + 1] = values[place],
            _ => values.swap(place, place + 1),
        }
    }
    for (node, value) in nodes.iter().zip(values) {
        node.borrow_mut().val = value;
    }
}

fn inorder(root: &Option<Rc<RefCell<TreeNode>>>) -> Vec<Rc<RefCell<TreeNode>>> {
    let mut nodes = Vec::new();
    let mut stack = Vec::new();
    let mut next = root.clone();
    loop {
        while let Some(node) = next {
            next = node.borrow().left.clone();
            stack.push(node);
        }
        let Some(node) = stack.pop() else { return nodes };
        next = node.borrow().right.clone();
        nodes.push(node);
    }
}
