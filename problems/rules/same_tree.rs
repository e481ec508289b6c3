/// Makes one tree a copy of the other, half the time with one difference.
fn generate(
    random: &mut Random,
    _kind: &str,
    p: &mut Option<Rc<RefCell<TreeNode>>>,
    q: &mut Option<Rc<RefCell<TreeNode>>>,
) {
    if random.chance(0.1) {
        return;
    }
    *q = helpers::copy_tree(p);
    if random.chance(0.5) {
        helpers::alter_tree(random, q);
    }
    if random.chance(0.5) {
        std::mem::swap(p, q);
    }
}
