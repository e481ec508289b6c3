/// Makes one tree a copy of the other, half the time with one difference.
fn generate(
    random: &mut Random,
    kind: &str,
    p: &mut Option<Rc<RefCell<TreeNode>>>,
    q: &mut Option<Rc<RefCell<TreeNode>>>,
) {
    if random.chance(0.1) {
        return;
    }
    *q = helpers::copy_tree(p);
    if kind == "lookalike" {
        make_lookalikes(random, p, q);
        return;
    }
    if random.chance(0.5) {
        helpers::alter_tree(random, q);
    }
    if random.chance(0.5) {
        std::mem::swap(p, q);
    }
}

/// Makes two equal trees differ in a way that a careless serialisation or hash does not see.
fn make_lookalikes(random: &mut Random, first: &Option<Rc<RefCell<TreeNode>>>, second: &Option<Rc<RefCell<TreeNode>>>) {
    let [first, second] = [first, second].map(helpers::preorder_nodes);
    if first.len() < 2 {
        return;
    }
    let place = random.below(first.len() - 1);
    if random.chance(0.5) {
        // Without a separator, 1 and 23 read as 12 and 3 do.
        let [a, b, c] = [0; 3].map(|_| random.between(1, 9));
        for (nodes, values) in [(first, [a, 10 * b + c]), (second, [10 * a + b, c])] {
            nodes[place].borrow_mut().val = values[0];
            nodes[place + 1].borrow_mut().val = values[1];
        }
        return;
    }
    // A hash that is linear in its children gives left-then-right the weight of right-then-left.
    for node in second.iter().cycle().skip(place).take(second.len()) {
        let node = node.borrow();
        if let (Some(left), Some(right)) = (&node.left, &node.right) {
            std::mem::swap(&mut left.borrow_mut().right, &mut right.borrow_mut().left);
            return;
        }
    }
}
