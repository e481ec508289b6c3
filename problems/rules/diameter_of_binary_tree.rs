/// Hangs all but the root on one side of it, so that the longest path is likely to turn further down.
fn generate(random: &mut Random, kind: &str, root: &mut Option<Rc<RefCell<TreeNode>>>) {
    if kind != "off-centre" {
        return;
    }
    let Some(node) = root.clone() else { return };
    let mut leaf = node.clone();
    loop {
        let mut parent = leaf.borrow_mut();
        let side = if parent.left.is_some() { &mut parent.left } else { &mut parent.right };
        let Some(child) = side.clone() else { return };
        if child.borrow().left.is_none() && child.borrow().right.is_none() {
            *root = side.take();
            let mut top = child.borrow_mut();
            if random.chance(0.5) {
                top.left = Some(node);
            } else {
                top.right = Some(node);
            }
            return;
        }
        drop(parent);
        leaf = child;
    }
}
